"""Pig."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pubdice.core.board import Fact, Row
from pubdice.core.game import Game, Names, Policy, changed, from_seat
from pubdice.core.move import Move, roll
from pubdice.core.options import option

ROLL = roll(1)
HOLD = Move("hold")
_ROLL_ONLY, _HOLD_ONLY, _EITHER = (ROLL,), (HOLD,), (ROLL, HOLD)


class PigState(NamedTuple):
    turn: int | None
    scores: tuple[int, ...]
    points: int = 0
    """What this turn has gathered, and would lose to a 1."""


def _pass_the_die(seat: int, scores: tuple[int, ...]) -> PigState:
    return PigState((seat + 1) % len(scores), scores)


@dataclass(frozen=True)
class Pig(Game[PigState]):
    id = "pig"
    name = "Pig"
    summary = "Throw until you hold, or a 1 wipes out the turn. The first to 100 wins."
    how_to_play = (
        "On your turn, throw one die at least once. Each 2 to 6 adds to the turn's points.",
        "Hold to add those points to your score and pass the die on. Throw a 1 first, and they"
        " are lost and your turn is over.",
        "The first player whose score reaches the goal wins.",
    )
    rulings = (
        "Points count only once they are held, so you win by holding.",
        "The win comes at once: the others get no last turn.",
    )
    usage = ("roll", "hold")
    strategies: ClassVar[Mapping[str, range]] = {"hold-at": range(1, 1001)}

    goal: int = option(100, range(2, 1001), "Points needed to win", printed=[100])

    def start(self, players: int) -> PigState:
        return PigState(0, (0,) * players)

    def moves(self, state: PigState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        return _EITHER if state.points else _ROLL_ONLY

    def after(self, state: PigState, seat: int, move: Move) -> PigState:
        return self._hold(state, seat) if move == HOLD else self._throw(state, seat, move.faces[0])

    def _throw(self, state: PigState, seat: int, face: int) -> PigState:
        if face == 1:
            return _pass_the_die(seat, state.scores)
        return PigState(seat, state.scores, state.points + face)

    def _hold(self, state: PigState, seat: int) -> PigState:
        scores = changed(state.scores, seat, state.scores[seat] + state.points)
        if scores[seat] >= self.goal:
            return PigState(None, scores)
        return _pass_the_die(seat, scores)

    def ends_turn(self, state: PigState, move: Move, after: PigState) -> bool:
        return not after.points

    def scores(self, state: PigState) -> tuple[int, ...]:
        return state.scores

    def every_move(self) -> tuple[Move, ...]:
        return _EITHER

    def tell(self, state: PigState, seat: int, move: Move, after: PigState, names: Names) -> str:
        if move == HOLD:
            return f"{names[seat]} held {state.points}, and now has {after.scores[seat]}."
        if after.points:
            return f"{names[seat]} threw {move.faces[0]}, and has {after.points} at stake."
        loss = f"lost {state.points}" if state.points else "scored nothing"
        return f"{names[seat]} threw 1 and {loss}."

    def why_not(self, state: PigState, seat: int, move: Move) -> str | None:
        return "a turn starts with a throw" if move == HOLD else None

    def why_won(self, state: PigState, names: Names) -> str:
        (winner,) = self.winners(state)
        return f"{names[winner]} wins with {state.scores[winner]}, the first to reach {self.goal}."

    def board(self, state: PigState, names: Names) -> tuple[Row, ...]:
        return Fact("Goal", self.goal), Fact("At stake", state.points)

    def view(self, state: PigState) -> dict[str, object]:
        return {"goal": self.goal, "points": state.points}

    def observe(self, state: PigState, seat: int) -> tuple[float, ...]:
        counts = (*from_seat(state.scores, seat), state.points)
        return (*(min(count / self.goal, 1) for count in counts), seat == state.turn)

    def policy(self, name: str, threshold: int) -> Policy[PigState]:
        goal = self.goal
        # A newcomer's mistake is to bank too soon.
        enough = 10 if name == "beginner" else threshold

        def hold_at(state: PigState, seat: int) -> tuple[Move, ...]:
            scores, points = state.scores, state.points
            return _HOLD_ONLY if points >= enough or scores[seat] + points >= goal else _ROLL_ONLY

        def keep_pace(state: PigState, seat: int) -> tuple[Move, ...]:
            """Neller and Presser's "keep pace and end race" (2010), for any goal and table."""
            scores, points = state.scores, state.points
            mine, rival = scores[seat], max(changed(scores, seat, 0))
            if mine + points >= goal:
                return _HOLD_ONLY
            if len(scores) == 1:
                return _HOLD_ONLY if points >= 21 and goal - mine > 29 else _ROLL_ONLY
            if not points or goal - max(mine, rival) <= 29:
                return _ROLL_ONLY
            return _HOLD_ONLY if points >= 21 + round((rival - mine) / 8) else _ROLL_ONLY

        return keep_pace if name == "regular" else hold_at
