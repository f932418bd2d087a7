"""Ship, Captain, Mate and Crew."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from pubdice.core.board import Dice, Fact, Row
from pubdice.core.contest import Contest, Ties
from pubdice.core.game import Names, Policy, changed, holders
from pubdice.core.move import Move, roll
from pubdice.core.options import Variant, by_options, option
from pubdice.core.words import listed
from pubdice.games.ship import sheet

STAND = Move("stand")
OFFICERS = (6, 5, 4)
_TITLES = ("the ship", "the captain", "the mate")
THROWS = tuple(roll(5 - aside) for aside in range(4))


class ShipState(NamedTuple):
    turn: int | None
    scores: tuple[int, ...]
    throws: int = 0
    """Made so far in this turn. At 3, the bonus roll is due."""
    aside: int = 0
    """How many of the 6, 5 and 4 are in."""
    crew: tuple[int, ...] = ()
    """The two dice that would count, lowest first."""


@dataclass(frozen=True)
class ShipCaptainMateCrew(Contest[ShipState]):
    id = "ship-captain-mate-crew"
    name = "Ship, Captain, Mate and Crew"
    summary = "Three throws to find a 6, a 5 and a 4 in order. The other two dice are your score."
    aliases = ("ship", "ship captain crew", "ship captain and crew", "ship captain mate", "scmc")
    how_to_play = by_options(sheet.how_to_play)
    rulings = by_options(sheet.rulings)
    usage = ("roll", "stand")
    ties = Ties.REPLAY
    variants = (
        Variant(
            "pub",
            "Pub rules",
            "Stand on a crew or throw it again, and no bonus roll.",
            {"crew": "choice", "bonus_roll": False},
        ),
    )

    crew: str = option(
        "best",
        ("best", "choice"),
        "Whether the best crew counts, or the latest, with the choice to stand",
        printed=["best"],
        labels={"best": "The best one counts", "choice": "The latest counts, and you may stand"},
    )
    bonus_roll: bool = option(
        True, (True, False), "Whether completing on the third throw earns a fourth", printed=[True]
    )

    def start(self, players: int) -> ShipState:
        return ShipState(0, (0,) * players)

    def moves(self, state: ShipState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        throw = THROWS[state.aside]
        return (throw, STAND) if state.crew and self.crew == "choice" else (throw,)

    def after(self, state: ShipState, seat: int, move: Move) -> ShipState:
        aside, crew = self.kept(state, move)
        throws = state.throws + 1
        if move.faces and throws < 3:
            return ShipState(seat, state.scores, throws, aside, crew)
        if self._earns_bonus(state, aside):
            return ShipState(seat, state.scores, throws, aside)
        return self._turn_ended(seat, changed(state.scores, seat, sum(crew)))

    def _turn_ended(self, seat: int, scores: tuple[int, ...]) -> ShipState:
        if seat + 1 < len(scores):
            return ShipState(seat + 1, scores)
        if len(self.leaders(scores)) > 1:
            return self.start(len(scores))
        return ShipState(None, scores)

    def kept(self, state: ShipState, move: Move) -> tuple[int, tuple[int, ...]]:
        """How many of the 6, 5 and 4 are in after a move, and the crew that would count."""
        aside, left = state.aside, sorted(move.faces)
        while aside < 3 and OFFICERS[aside] in left:
            left.remove(OFFICERS[aside])
            aside += 1
        if aside < 3:
            return aside, ()
        if move == STAND or (self.crew == "best" and sum(state.crew) >= sum(left)):
            return aside, state.crew
        return aside, tuple(left)

    def _earns_bonus(self, state: ShipState, aside: int) -> bool:
        return self.bonus_roll and state.throws == 2 and state.aside < aside == 3

    def scores(self, state: ShipState) -> tuple[int, ...]:
        return state.scores

    def every_move(self) -> tuple[Move, ...]:
        return (*THROWS, STAND) if self.crew == "choice" else THROWS

    def tell(self, state: ShipState, seat: int, move: Move, after: ShipState, names: Names) -> str:
        told = self._told(state, move, after, names[seat])
        replay = after.turn == 0 and not after.throws
        return f"{told} The lead is tied, so all play again." if replay else told

    def _told(self, state: ShipState, move: Move, after: ShipState, name: str) -> str:
        aside, crew = self.kept(state, move)
        if move == STAND:
            return f"{name} stood, and scored {sum(crew)}."
        threw = f"{name} threw {listed(move.faces)}"
        if state.crew and sum(crew) > sum(move.faces):
            if after.throws:
                return f"{threw}, and keeps the earlier crew of {sum(crew)}."
            return f"{threw}, and scored {sum(crew)} with an earlier crew."
        if aside > state.aside:
            titles = listed(_TITLES[state.aside : aside])
            if after.throws and aside < len(OFFICERS):
                return f"{threw}, and set aside {titles}."
            threw = f"{threw}, set aside {titles}"
        if after.throws == 3:
            return f"{threw}, and earned a bonus roll."
        if after.throws and crew:
            return f"{threw}, and has a crew of {sum(crew)}."
        if after.throws:
            return f"{threw}, and still needs {_TITLES[aside]}."
        if crew:
            return f"{threw}, and scored {sum(crew)}."
        return f"{threw}, and scored 0 without {_TITLES[aside]}."

    def why_not(self, state: ShipState, seat: int, move: Move) -> str | None:
        if move != STAND:
            return None
        if self.crew == "best":
            return "every throw is made, and the best crew counts"
        return "the bonus roll cannot be declined" if state.throws == 3 else "there is no crew yet"

    def reminder(self, state: ShipState, names: Names) -> str | None:
        if state.turn is None or state.throws < 3:
            return None
        return (
            f"{names[state.turn]}'s third throw earned a bonus roll of two dice, which is still due"
        )

    def why_won(self, state: ShipState, names: Names) -> str:
        (winner,) = self.winners(state)
        best = state.scores[winner]
        return f"{names[winner]} wins with {f'a crew of {best}' if best else 'no crew'}."

    def board(self, state: ShipState, names: Names) -> tuple[Row, ...]:
        if state.turn is None:
            return ()
        throw = "the bonus roll" if state.throws == 3 else f"{state.throws + 1} of 3"
        crew = (Dice("Crew", state.crew),) if state.crew else ()
        return Dice("Set aside", OFFICERS[: state.aside]), *crew, Fact("Next throw", throw)

    def has_score(self, state: ShipState, seat: int) -> bool:
        return state.turn is None or seat < state.turn

    def view(self, state: ShipState) -> dict[str, object]:
        return {
            "officers": OFFICERS,
            "aside": state.aside,
            "crew": state.crew,
            "throws": state.throws,
            "bonus": state.throws == 3,
            "to_beat": max(state.scores),
            "titles": [title.removeprefix("the ") for title in _TITLES],
            "aboard": len(OFFICERS) if state.turn is None and any(state.scores) else state.aside,
            "crew_dice": THROWS[-1].dice,
            "crew_total": sum(state.crew),
            "most_throws": 3,
            "scored": [self.has_score(state, seat) for seat in range(len(state.scores))],
        }

    def view_move(self, state: ShipState, seat: int, move: Move) -> dict[str, object]:
        if self.after(state, seat, move) != self.start(len(state.scores)):
            return {}
        _, crew = self.kept(state, move)
        return {"tied_scores": changed(state.scores, seat, sum(crew))}

    def key(self, state: ShipState) -> Hashable:
        best = max(state.scores)
        leaders = holders(state.scores[: state.turn], best)
        return state.turn, best, leaders, state.throws, state.aside, sum(state.crew)

    def observe(self, state: ShipState, seat: int) -> tuple[float, ...]:
        best, players = max(state.scores), len(state.scores)
        return (
            sum(state.crew) / 12,
            state.aside / 3,
            state.throws / 3,
            best / 12,
            state.scores[: state.turn].count(best) / players,
            state.scores[seat] / 12,
            seat / players,
            seat == state.turn,
        )

    def policy(self, name: str, threshold: int) -> Policy[ShipState]:
        def stand(state: ShipState, seat: int) -> tuple[Move, ...]:
            # A newcomer settles for a poor crew, even one that is already beaten.
            enough = 5
            if name == "regular":
                last = seat == len(state.scores) - 1 and seat > 0
                enough = max(min(max(state.scores) + 1, 12), 1 if last else 9 - state.throws)
            content = self.crew == "choice" and sum(state.crew) >= enough
            return (STAND,) if content else (THROWS[state.aside],)

        return stand
