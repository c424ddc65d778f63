"""`python -m jukras`."""

import sys

from jukras.cli import main

if __name__ == "__main__":
    sys.exit(main())
