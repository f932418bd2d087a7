"""Pig on a score sheet: the points that each turn held."""

from pubdice.core.i18n.messages import number, tr
from pubdice.core.move import Move
from pubdice.core.sheets.rules import Rows, SheetRow, SheetRules
from pubdice.games.pig.rules import Pig

_WIPED = Move("wiped")
_MAX_POINTS = 1_000_000
"""Far beyond any real turn. It keeps a sum within what JSON's readers can hold."""


class PigSheet(SheetRules[Pig]):
    turns = None

    @property
    def usage(self) -> tuple[str, ...]:
        return ("score 20", "bust", "wiped") if self.game.wipes else ("score 20", "bust")

    def why_not_score(self, points: int) -> str | None:
        if points <= _MAX_POINTS:
            return None
        return tr("A turn can hold {most} points at most", most=number(_MAX_POINTS))

    def after(self, row: SheetRow, move: Move) -> SheetRow:
        return SheetRow(row.entries + 1, 0) if move == _WIPED else super().after(row, move)

    def finished(self, rows: Rows) -> list[bool]:
        most, reached = max(row.entries for row in rows), self._has_goal(rows)
        return [reached and row.entries == most for row in rows]

    def ends_early(self, rows: Rows) -> bool:
        return not self.game.equal_turns and self._has_goal(rows)

    def _has_goal(self, rows: Rows) -> bool:
        return any((row.score or 0) >= self.game.goal for row in rows)

    def tell(self, name: str, move: Move, before: SheetRow, after: SheetRow) -> str:
        if move == _WIPED:
            return tr("{name} went back to 0.", name=name)
        if not any(move.numbers):
            return tr("{name} scored nothing.", name=name)
        return super().tell(name, move, before, after)
