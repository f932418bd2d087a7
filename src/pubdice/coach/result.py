"""What the results of `hint`, `review`, `odds` and the lab have in common."""

from abc import ABC, abstractmethod
from typing import Any

from pubdice.core.errors import MissingExtraError


class Result(ABC):
    """Prints as its command does, and turns into JSON values or a DataFrame."""

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""

    @abstractmethod
    def rows(self) -> list[dict[str, Any]]:
        """The main table, as one flat mapping for each row."""

    @abstractmethod
    def __str__(self) -> str: ...

    def to_frame(self) -> Any:
        """`rows` as a pandas DataFrame."""
        try:
            import pandas
        except ImportError as error:
            raise MissingExtraError("to_frame needs pandas. Run: pip install pandas") from error
        return pandas.DataFrame(self.rows())
