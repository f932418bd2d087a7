"""Shut the Box."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pubdice.core.board import Fact, Row, Tiles
from pubdice.core.contest import Contest
from pubdice.core.game import Names, Policy, changed, from_seat, holders, who_wins
from pubdice.core.move import Move, known_faces, roll
from pubdice.core.options import option
from pubdice.core.typed_forms import by_total
from pubdice.core.words import listed
from pubdice.games.tiles import bits, tiles_in, total

ROLL = roll(2)
ROLL_ONE = Move("roll", ("one",), dice=1)
_ONE_DIE = {
    "never": "both dice are always thrown",
    "low-total": "one die is allowed only while the open tiles add up to 6 or less",
    "high-shut": "one die is allowed only while no tile above 6 is open",
}


class BoxState(NamedTuple):
    turn: int | None
    scores: tuple[int, ...]
    open: int
    """The open tiles, as bits. At the end, those of the last turn."""
    throw: int = 0
    """The total that waits to be matched."""
    played: int = 0
    """Finished turns, counting everybody's."""


@cache
def shuts(open_tiles: int, throw: int) -> tuple[Move, ...]:
    """Every way to match a throw, those with the highest tiles first."""
    return tuple(Move("shut", tiles) for tiles in _sums(tiles_in(open_tiles), throw))


def _sums(tiles: tuple[int, ...], due: int) -> list[tuple[int, ...]]:
    if not due:
        return [()]
    usable = [at for at in reversed(range(len(tiles))) if tiles[at] <= due]
    return [(*rest, tiles[at]) for at in usable for rest in _sums(tiles[:at], due - tiles[at])]


@dataclass(frozen=True)
class ShutTheBox(Contest[BoxState]):
    id = "shut-the-box"
    name = "Shut the Box"
    summary = "Shut tiles that add up to each throw. Leave the fewest points, or shut them all."
    aliases = ("box", "shut box", "stb")
    how_to_play = (
        "A turn starts with every tile open. Throw two dice, shut any open tiles that add up to"
        " exactly the throw, and throw again. A throw that can be matched must be.",
        "A throw that cannot be matched ends your turn, and the open tiles count against you:"
        " as their sum, or read from left to right as one number.",
        "After the agreed number of turns each, the lowest score wins. Shutting every tile wins"
        " at once, whatever the scores.",
    )
    rulings = ("Equal lowest scores share the win.",)
    usage = ("roll", "shut 1 2 5")

    scoring: str = option(
        "sum", ("sum", "digits"), "Open tiles 2, 3 and 4 cost 9 by their sum, or 234 as digits"
    )
    turns: int = option(1, range(1, 51), "Turns for each player")
    tiles: int = option(9, range(9, 13), "Tiles in the box", printed=[9])
    one_die: str = option(
        "never",
        tuple(_ONE_DIE),
        "When you may throw one die: with open tiles adding up to 6 or less (low-total),"
        " or none above 6 open (high-shut)",
        printed=["never"],
    )

    @property
    def all_open(self) -> int:
        return (1 << self.tiles) - 1

    def cost(self, open_tiles: int) -> int:
        """What these tiles add to a score."""
        if self.scoring == "sum":
            return total(open_tiles)
        return int("".join(map(str, tiles_in(open_tiles))) or 0)

    def throws(self, open_tiles: int) -> tuple[Move, ...]:
        """The throws that are allowed with these tiles open."""
        low_total = self.one_die == "low-total" and total(open_tiles) <= 6
        high_shut = self.one_die == "high-shut" and not open_tiles >> 6
        return (ROLL, ROLL_ONE) if low_total or high_shut else (ROLL,)

    def start(self, players: int) -> BoxState:
        return BoxState(0, (0,) * players, self.all_open)

    def moves(self, state: BoxState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        return shuts(state.open, state.throw) if state.throw else self.throws(state.open)

    def after(self, state: BoxState, seat: int, move: Move) -> BoxState:
        if move.verb == "shut":
            return self._shut(state, seat, move.numbers)
        if shuts(state.open, throw := sum(move.faces)):
            return BoxState(seat, state.scores, state.open, throw, state.played)
        return self._turn_ended(state, seat)

    def _shut(self, state: BoxState, seat: int, tiles: tuple[int, ...]) -> BoxState:
        left = state.open & ~bits(tiles)
        return BoxState(seat if left else None, state.scores, left, 0, state.played)

    def _turn_ended(self, state: BoxState, seat: int) -> BoxState:
        scores = changed(state.scores, seat, state.scores[seat] + self.cost(state.open))
        played = state.played + 1
        if played == self.turns * len(scores):
            return BoxState(None, scores, state.open, 0, played)
        return BoxState((seat + 1) % len(scores), scores, self.all_open, 0, played)

    def ends_turn(self, state: BoxState, move: Move, after: BoxState) -> bool:
        return after.played > state.played

    def scores(self, state: BoxState) -> tuple[int, ...]:
        return state.scores

    def rank(self, score: int) -> int:
        return -score

    def winners(self, state: BoxState) -> tuple[int, ...]:
        if not state.open:
            return (state.played % len(state.scores),)
        return self.leaders(state.scores)

    def every_move(self) -> tuple[Move, ...]:
        matches = (move for throw in range(1, 13) for move in shuts(self.all_open, throw))
        return (*self.throws(1), *matches)

    def loose_throw(self, throw: Move, typed: Move) -> Move | None:
        return by_total(throw, typed)

    def tell(self, state: BoxState, seat: int, move: Move, after: BoxState, names: Names) -> str:
        if not move.faces:
            box = "" if after.open else ", and with that the box"
            return f"{names[seat]} shut {listed(move.args)}{box}."
        thrown = f"{names[seat]} threw {sum(move.faces)}"
        if known_faces(move):
            thrown += f" ({listed(move.faces)})" if move.dice > 1 else " with one die"
        if after.throw:
            return f"{thrown}."
        left = listed(tiles_in(state.open))
        return f"{thrown}, could not match it, and scored {self.cost(state.open)} with {left} open."

    def why_not(self, state: BoxState, seat: int, move: Move) -> str | None:
        if move.verb == "roll":
            if state.throw:
                return f"the {state.throw} that was thrown must be matched first"
            one = move.args[:1] == ROLL_ONE.args or (
                len(move.args) == 1 and move.args[0] in range(7)
            )
            return (
                _ONE_DIE[self.one_die] if one and ROLL_ONE not in self.throws(state.open) else None
            )
        if not state.throw:
            return "the dice have not been thrown"
        if not move.args or move.numbers != move.args:
            return f'name the tiles, as in "{shuts(state.open, state.throw)[0]}"'
        for tile in move.numbers:
            if not 1 <= tile <= self.tiles:
                return f"there is no tile {tile}"
            if move.numbers.count(tile) > 1:
                return f"there is only one tile {tile}"
            if tile not in tiles_in(state.open):
                return f"{tile} is already shut"
        return f"the dice show {state.throw}"

    def why_won(self, state: BoxState, names: Names) -> str:
        how = f"with the lowest score, {min(state.scores)}" if state.open else "by shutting the box"
        return f"{who_wins(self.winners(state), names)} {how}."

    def _round(self, state: BoxState) -> int:
        return min(state.played // len(state.scores) + 1, self.turns)

    def board(self, state: BoxState, names: Names) -> tuple[Row, ...]:
        rows: list[Row] = [Tiles("Box", self.tiles, tiles_in(self.all_open & ~state.open))]
        if self.turns > 1:
            rows.append(Fact("Round", f"{self._round(state)} of {self.turns}"))
        if state.throw:
            rows.append(Fact("To match", state.throw))
        return tuple(rows)

    def has_score(self, state: BoxState, seat: int) -> bool:
        return seat < state.played or (not state.open and seat in self.winners(state))

    def view(self, state: BoxState) -> dict[str, object]:
        return {
            "tiles": self.tiles,
            "open": tiles_in(state.open),
            "throw": state.throw,
            "cost": self.cost(state.open),
            "round": self._round(state),
            "rounds": self.turns,
            "played": state.played,
            "scored": [self.has_score(state, seat) for seat in range(len(state.scores))],
            "shut_by": None if state.open else self.winners(state)[0],
        }

    def key(self, state: BoxState) -> Hashable:
        if state.turn is None:
            return self.winners(state)
        # Of those who have had their last turn, only the leaders matter.
        done = max(0, state.played - (self.turns - 1) * len(state.scores))
        best = min(state.scores[:done], default=0)
        leaders = holders(state.scores[:done], best)
        return state.played, state.open, state.throw, best, leaders, state.scores[done:]

    def observe(self, state: BoxState, seat: int) -> tuple[float, ...]:
        worst = self.cost(self.all_open) * self.turns
        # Under digits, scores span many powers of ten, and a root keeps the small ones apart.
        power = 1 if self.scoring == "sum" else 1 / 8
        return (
            *(state.open >> at & 1 for at in range(self.tiles)),
            state.throw / 12,
            *((score / worst) ** power for score in from_seat(state.scores, seat)),
            state.played / (self.turns * len(state.scores)),
            seat == state.turn,
        )

    def policy(self, name: str, threshold: int) -> Policy[BoxState]:
        def shut(state: BoxState, seat: int) -> tuple[Move, ...]:
            moves = self.moves(state, seat)
            if not state.throw:
                return moves[-1:] if name == "regular" and total(state.open) <= 6 else moves[:1]
            # A regular shuts the highest tile. A newcomer often splits the throw in two instead,
            # and so spends the small tiles that are needed later.
            return moves[:1] if name == "regular" else moves[:2]

        return shut
