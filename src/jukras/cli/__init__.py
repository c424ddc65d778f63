"""The `jukras` command: one thin file a subcommand."""

from jukras.cli.app import main

__all__ = ["main"]
