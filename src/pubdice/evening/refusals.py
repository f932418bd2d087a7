"""Why a table says no, when it is not for the rules of a game."""

from pubdice.core.errors import PubdiceError


class NoKeyError(PubdiceError):
    """A change that came without a key."""


class ForbiddenError(PubdiceError):
    """A key that is not this table's, or does not allow this."""


class NotFoundError(PubdiceError):
    """No such table, person or game."""


class ConflictError(PubdiceError):
    """A request that does not fit the table as it is now."""


class TooLargeError(PubdiceError):
    """An input that is past a limit."""


class BusyError(PubdiceError):
    """Too much is being asked at once."""


class UnavailableError(PubdiceError):
    """The database cannot be read or written."""


class DamagedError(UnavailableError):
    """A table whose log cannot be replayed."""
