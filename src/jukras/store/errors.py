"""What can go wrong with the store."""

from jukras.rules.errors import Refusal


class StoreError(Refusal):
    """A data folder that cannot be used."""


class WriteFailed(Refusal):
    """Nothing was written. The same write may succeed later."""

    def __init__(self) -> None:
        super().__init__("table.not_saved")


class Repeated(Exception):
    """The log already holds this person's command."""


class OutOfStep(Exception):
    """The write does not follow from what is on disk: its place in the log, or its table's code, is taken."""


class Damaged(Exception):
    """A table's log cannot be read. The message says where, and never quotes the log."""
