"""One game of the evening: a match, with its seats, stake and clock, and what can be undone."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from pubdice.core.catalogue import make_game
from pubdice.core.errors import IllegalMoveError
from pubdice.core.game import TIMEOUT
from pubdice.core.match import Match, Step
from pubdice.core.move import Move
from pubdice.evening.limits import BOT_MOVES_TO_PAUSE, SECOND, TIMEOUTS_TO_PAUSE
from pubdice.evening.log import Data

_AGREED_UNDO_REACH = 8


class Play:
    def __init__(self, number: int, data: Data, at: int) -> None:
        self.number = number
        self.game = make_game(data["game"], data["rules"])
        self.match = Match(self.game, data["players"])
        self.seats: Sequence[int] = data["seats"]
        """Each seat's person. A record that is only watched has none."""
        self.real_dice: bool = data["dice"] == "real"
        self.stake: int = data["stake"]
        self.waiting: list[int] = list(data["waiting"])
        """The seats that have not said they are ready."""
        self.abandoned = False
        self.revision = 0
        """Rises whenever the moves change."""
        self.undo_asked: int | None = None
        self.throw: int | None = None
        """The index of the latest throw."""
        self._automatic: set[int] = set()
        self._positions: Counter[Hashable] = Counter([self.game.key(self.match.state)])
        self._settled = 0
        """With virtual dice, how many moves can no longer be taken back."""
        self._latest_entered = -1
        self.resume(at)
        for seat, move in data.get("moves", ()):
            self.move(seat, move, at)
        self.uploaded = self._settled = len(self.history)
        self.abandoned = not self.seats and not self.match.over

    # Where it stands.

    @property
    def history(self) -> Sequence[Step]:
        return self.match.history

    @property
    def over(self) -> bool:
        return self.abandoned or self.match.state.turn is None

    @property
    def paused(self) -> bool:
        """Whether the clock and the bots have stopped, because nobody seems to be there."""
        deserted = self._timeouts >= TIMEOUTS_TO_PAUSE or self._unattended >= BOT_MOVES_TO_PAUSE
        return deserted and not self.over

    @property
    def running(self) -> bool:
        return not (self.over or self.waiting or self.paused)

    @property
    def repeats(self) -> int:
        """How often this position has stood. Only games without dice count."""
        return 1 if self.game.has_dice else self._positions[self.game.key(self.match.state)]

    def deadline(self, reachable_since: int) -> int | None:
        """When the mover's time runs out. Time without a server is not held against them."""
        seconds = self.game.turn_seconds
        if seconds is None or not self.running:
            return None
        return max(self._turn_began, reachable_since) + round(seconds * SECOND)

    def is_automatic(self, index: int) -> bool:
        """Whether a move was a bot's or the clock's."""
        return index in self._automatic

    @property
    def undo_points(self) -> dict[int, int]:
        """The seats that could take a move back now, with all that follows it, and its index."""
        history = self.history
        if self.abandoned or not self.seats:
            return {}
        if self.game.out_of_turn:
            # The others must agree, so it can reach past their moves. It never passes a throw.
            floor = 0 if self.throw is None or self.real_dice else self.throw + 1
            recent = range(max(floor, len(history) - _AGREED_UNDO_REACH), len(history))
            return {history[index].seat: index for index in recent}
        index = self._latest_entered if self.real_dice else len(history) - 1
        floor = 0 if self.real_dice else self._settled
        return (
            {history[index].seat: index} if index >= floor and index not in self._automatic else {}
        )

    def corrected(self, index: int, move: str) -> tuple[Match, list[int]]:
        """The match with one move replaced, and the indexes of the later ones that still fit."""
        match, kept = self.match.copy(), []
        for _ in self.history[index:]:
            match.undo()
        match.play(move, player=self.history[index].seat)
        for later, step in enumerate(self.history[index + 1 :], index + 1):
            try:
                match.play(step.move, player=step.seat)
            except IllegalMoveError:
                continue
            kept.append(later)
        return match, kept

    # What the log does to it.

    def move(self, seat: int, text: str, at: int, automatic: bool = False) -> None:
        history = self.history
        index, turn = len(history), self.match.state.turn
        move = self.match.play(text, player=seat)
        if move.faces:
            self.throw, self._settled = index, index + 1
        elif index and history[index - 1].seat != seat:
            self._settled = index
        if not self.game.has_dice:
            self._count([history[index]], +1)
        if self.match.state.turn != turn or move == TIMEOUT or self.paused:
            self._turn_began = at
        self._note_mover(index, move, automatic)
        self.moved_at, self.undo_asked = at, None
        self.revision += 1

    def undo(self, index: int, at: int) -> None:
        self._count(self.history[index:], -1)
        while len(self.history) > index:
            self.match.undo()
            self._automatic.discard(len(self.history))
        self._rewritten(at)

    def correct(self, index: int, move: str, at: int) -> int:
        """Replace a move, and return how many later ones were dropped."""
        match, kept = self.corrected(index, move)
        later = self.history[index:]
        self._count(later, -1)
        self._count(match.history[index:], +1)
        moved = {new for new, old in enumerate(kept, index + 1) if old in self._automatic}
        self._automatic = self._automatic.difference(range(index, len(self.history))) | moved
        self.match = match
        self._rewritten(at)
        return len(later) - 1 - len(kept)

    def resume(self, at: int) -> None:
        self._timeouts = self._unattended = 0
        self._turn_began = self.moved_at = at

    def _note_mover(self, index: int, move: Move, automatic: bool) -> None:
        if automatic:
            self._automatic.add(index)
            self._unattended += 1
            self._timeouts += move == TIMEOUT
        else:
            self._latest_entered = index
            self._timeouts = self._unattended = 0

    def _rewritten(self, at: int) -> None:
        backwards = range(len(self.history) - 1, -1, -1)
        self.throw = latest_throw(self.match, len(self.history))
        self._latest_entered = next((i for i in backwards if i not in self._automatic), -1)
        self.uploaded = min(self.uploaded, len(self.history))
        self.undo_asked = None
        self.revision += 1
        self.resume(at)

    def _count(self, steps: Iterable[Step], by: int) -> None:
        if not self.game.has_dice:
            for step in steps:
                # An offer of a draw, say, leaves the position as it was without repeating it.
                if (position := self.game.key(step.after)) != self.game.key(step.before):
                    self._positions[position] += by


def latest_throw(match: Match, moves: int) -> int | None:
    """The index of the last throw among a match's first so many moves."""
    backwards = range(moves - 1, -1, -1) if match.game.has_dice else ()
    return next((index for index in backwards if match.history[index].move.faces), None)
