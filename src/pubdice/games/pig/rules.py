"""Pig."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from pubdice.core.board import Fact, Row
from pubdice.core.game import Game, Names, Policy, changed, from_seat, named
from pubdice.core.i18n.cannot import cannot
from pubdice.core.i18n.messages import mark, tr, trn
from pubdice.core.i18n.words import listed
from pubdice.core.move import Move, falls, roll
from pubdice.core.options import Variant, by_options, option
from pubdice.games.pig import rules_text

ROLL, ROLL_TWO, HOLD = roll(1), roll(2), Move("hold")
_ONE_DIE, _TWO_DICE = (ROLL, HOLD), (ROLL_TWO, HOLD)


class PigState(NamedTuple):
    turn: int | None
    scores: tuple[int, ...]
    points: int = 0
    """What this turn has gathered, and would lose to a 1."""


class DoublesState(NamedTuple):
    """A `PigState` where a double must be followed by a throw."""

    turn: int | None
    scores: tuple[int, ...]
    points: int = 0
    must_throw: bool = False


State = PigState | DoublesState


def may_hold(state: State) -> bool:
    return state.points > 0 and not (isinstance(state, DoublesState) and state.must_throw)


@dataclass(frozen=True)
class Pig(Game[Any]):
    id = "pig"
    name = mark("Pig")
    summary = by_options(rules_text.summary)
    how_to_play = by_options(rules_text.how_to_play)
    rulings = by_options(rules_text.rulings)
    usage = ("roll", "hold")
    strategies: ClassVar[Mapping[str, range]] = {"hold-at": range(1, 1001)}
    variants = (
        Variant(
            "two-dice",
            mark("Two-dice Pig"),
            mark("Two dice. One 1 loses the turn's points, and two lose your whole score."),
            {"throw": "two-dice"},
        ),
        Variant(
            "big",
            mark("Big Pig"),
            mark("Two dice. Doubles count twice over, and two 1s are worth 25."),
            {"throw": "big"},
        ),
        Variant(
            "equal-turns",
            mark("A last turn for all"),
            mark("Once somebody has the goal, the round is played out."),
            {"equal_turns": True},
        ),
    )

    goal: int = option(
        100, range(2, 1001), mark("Points needed to win"), printed=[100], label=mark("Goal")
    )
    throw: str = option(
        "one-die",
        ("one-die", "two-dice", "big"),
        mark("What a throw is"),
        printed=["one-die"],
        label=mark("Dice"),
        labels={
            "one-die": mark("One die"),
            "two-dice": mark("Two dice"),
            "big": mark("Two dice, and doubles count twice"),
        },
        added=True,
    )
    bad_face: int = option(
        1,
        (1, 6),
        mark("The face that loses the turn's points"),
        printed=[1],
        label=mark("Losing face"),
        added=True,
    )
    equal_turns: bool = option(
        False,
        (False, True),
        mark("Whether the round is played out once somebody has the goal"),
        printed=[False],
        label=mark("A last turn for all"),
        added=True,
    )
    doubles: str = option(
        "free",
        ("free", "throw-again"),
        mark("Whether you may hold straight after a double"),
        printed=["free"],
        label=mark("After a double"),
        labels={"free": mark("Hold or throw"), "throw-again": mark("You must throw again")},
        added=True,
        applies=lambda game: game.throw != "one-die",
    )
    two_bad: str = option(
        "wipes",
        ("wipes", "ends-turn"),
        mark("What two losing faces cost in two-dice Pig"),
        printed=["wipes"],
        label=mark("Two losing faces"),
        labels={"wipes": mark("Cost your whole score"), "ends-turn": mark("Cost only the turn")},
        added=True,
        applies=lambda game: game.throw == "two-dice",
    )

    @property
    def doubles_bind(self) -> bool:
        return self.doubles == "throw-again" and self.throw != "one-die"

    @property
    def wipes(self) -> bool:
        """Whether two bad faces cost the whole score."""
        return self.throw == "two-dice" and self.two_bad == "wipes"

    @property
    def roll(self) -> Move:
        return ROLL if self.throw == "one-die" else ROLL_TWO

    def gain(self, faces: tuple[int, ...]) -> int:
        """What a throw adds to the turn's points. Nothing means that they are lost."""
        if self.throw == "big" and faces[0] == faces[1]:
            return 25 if faces[0] == self.bad_face else 2 * sum(faces)
        return 0 if self.bad_face in faces else sum(faces)

    def start(self, players: int) -> State:
        return (DoublesState if self.doubles_bind else PigState)(0, (0,) * players)

    def moves(self, state: State, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        either = _ONE_DIE if self.throw == "one-die" else _TWO_DICE
        return either if may_hold(state) else either[:1]

    def after(self, state: State, seat: int, move: Move) -> State:
        scores, faces = state.scores, move.faces
        if move.verb == "hold":
            scores = changed(scores, seat, scores[seat] + state.points)
        elif gain := self.gain(faces):
            if isinstance(state, DoublesState):
                return DoublesState(seat, scores, state.points + gain, faces[0] == faces[1])
            return PigState(seat, scores, state.points + gain)
        elif faces.count(self.bad_face) == 2 and self.wipes:
            scores = changed(scores, seat, 0)
        following = (seat + 1) % len(scores)
        best = max(scores) if self.equal_turns else scores[seat]
        is_over = best >= self.goal and not (self.equal_turns and following)
        kind = DoublesState if isinstance(state, DoublesState) else PigState
        return kind(None if is_over else following, scores)

    def ends_turn(self, state: State, move: Move, after: State) -> bool:
        return not after.points

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def every_move(self) -> tuple[Move, ...]:
        return self.roll, HOLD

    def tell(self, state: State, seat: int, move: Move, after: State, names: Names) -> str:
        name, had, has = names[seat], state.scores[seat], after.scores[seat]
        if move == HOLD:
            return tr(
                "{name} held {points}, and now has {score}.",
                name=name,
                points=state.points,
                score=has,
            )
        threw = {"name": name, "faces": listed(move.faces)}
        if after.points and not may_hold(after):
            return tr(
                "{name} threw {faces}, has {points} at stake, and must throw again.",
                points=after.points,
                **threw,
            )
        if after.points:
            return tr(
                "{name} threw {faces}, and has {points} at stake.", points=after.points, **threw
            )
        if has < had:
            return tr("{name} threw {faces}, and went back from {score} to 0.", score=had, **threw)
        if state.points:
            return tr("{name} threw {faces} and lost {points}.", points=state.points, **threw)
        return tr("{name} threw {faces} and scored nothing.", **threw)

    def why_not(self, state: State, seat: int, move: Move) -> str | None:
        if move == HOLD and state.points:
            return cannot("{name} cannot hold: a double must be followed by another throw")
        return cannot("{name} cannot hold: a turn starts with a throw") if move == HOLD else None

    def why_won(self, state: State, names: Names) -> str:
        winners, best = self.winners(state), max(state.scores)
        if self.equal_turns:
            return trn(
                "{names} wins with {score}, the highest score after the last round.",
                "{names} share the win with {score}, the highest score after the last round.",
                len(winners),
                names=named(winners, names),
                score=best,
            )
        return tr(
            "{name} wins with {score}, the first to reach {goal}.",
            name=names[winners[0]],
            score=best,
            goal=self.goal,
        )

    def board(self, state: State, names: Names) -> tuple[Row, ...]:
        rows = [Fact(tr("Goal"), self.goal), Fact(tr("At stake"), state.points)]
        if to_beat := self.to_beat(state):
            rows.append(Fact(tr("Last round, to beat"), to_beat))
        return tuple(rows)

    def to_beat(self, state: State) -> int:
        """In the last round of equal turns, the score that leads. Otherwise 0."""
        best = max(state.scores)
        return best if best >= self.goal and state.turn is not None else 0

    def view(self, state: State) -> dict[str, object]:
        is_special = self.throw == "big" or self.wipes
        return {
            "goal": self.goal,
            "points": state.points,
            "bad_face": self.bad_face,
            "dice": self.roll.dice,
            "to_beat": self.to_beat(state),
            "equal_turns": self.equal_turns,
            "both_bad": self.gain((self.bad_face,) * 2) if is_special else None,
            "must_throw": state.points > 0 and not may_hold(state),
        }

    def view_move(self, state: State, seat: int, move: Move) -> dict[str, object]:
        lost = state.scores[seat] - self.after(state, seat, move).scores[seat]
        return {"wiped": lost} if lost > 0 else {}

    def observe(self, state: State, seat: int) -> tuple[float, ...]:
        return tuple(min(number, 1) for number in self.observe_many(state, seat))

    def observe_many(self, states: Any, seat: int) -> list[Any]:
        counts = (*from_seat(states.scores, seat), states.points)
        flags = [seat == states.turn, *([states.must_throw] if self.doubles_bind else [])]
        if not self.equal_turns:
            return [count / self.goal for count in counts] + flags
        # Points past the goal matter here, and so does one's place in the round.
        squeezed = (count / (count + self.goal) for count in counts)
        return [*squeezed, *flags, seat / len(states.scores)]

    @property
    def break_even(self) -> int:
        """The turn's points at which a throw is expected to lose as much as it gains."""
        gains = [self.gain(fall.faces) for fall in falls(self.roll)]
        return sum(gains) // gains.count(0)

    def policy(self, name: str, threshold: int) -> Policy[State]:
        goal, pace, equal_turns = self.goal, self.break_even + 1, self.equal_turns
        throw, hold = (self.roll,), (HOLD,)
        # A newcomer's mistake is to bank too soon.
        enough = 10 if name == "beginner" else threshold

        def hold_at(state: State, seat: int) -> tuple[Move, ...]:
            points, total = state.points, state.scores[seat] + state.points
            if equal_turns and total < self.to_beat(state):
                return throw
            return hold if points >= enough or total >= goal else throw

        def keep_pace(state: State, seat: int) -> tuple[Move, ...]:
            """Neller and Presser's "keep pace and end race" (2010), for any goal and table."""
            scores, points = state.scores, state.points
            mine, rival = scores[seat], max(changed(scores, seat, 0))
            if mine + points >= goal:
                return hold if mine + points > rival else throw
            if len(scores) == 1:
                return hold if points >= pace and goal - mine > 29 else throw
            if not points or goal - max(mine, rival) <= 29:
                return throw
            return hold if points >= pace + round((rival - mine) / 8) else throw

        liked = keep_pace if name == "regular" else hold_at
        if self.doubles_bind:
            return lambda state, seat: liked(state, seat) if may_hold(state) else throw
        return liked
