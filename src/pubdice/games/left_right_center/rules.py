"""Left, Right, Center."""

from dataclasses import dataclass
from typing import NamedTuple

from pubdice.core.board import Fact, Row
from pubdice.core.game import Game, Names, from_seat
from pubdice.core.move import LooseThrow, Move, known_faces, roll
from pubdice.core.options import option
from pubdice.core.words import counted, listed

LEFT, RIGHT, CENTER = 1, 2, 3
_LETTERS = {"L": LEFT, "R": RIGHT, "C": CENTER, "dot": 4}
THROWS = (roll(1), roll(2), roll(3))


class LrcState(NamedTuple):
    turn: int | None
    chips: tuple[int, ...]


@dataclass(frozen=True)
class LeftRightCenter(Game[LrcState]):
    id = "left-right-center"
    name = "Left, Right, Center"
    summary = "The dice send your chips left, right or to the pot. The last with chips takes it."
    aliases = ("lrc", "lcr", "left center right", "left right centre", "left centre right")
    how_to_play = (
        "Everybody starts with the same number of chips. On your turn, throw one die for each chip"
        " that you hold, three at most.",
        "Each 1 passes a chip to your left, which is the next seat. Each 2 passes one to your"
        " right. Each 3 puts one in the pot. A 4, 5 or 6 does nothing.",
        "Without chips you are skipped, but you play again if a neighbour passes you one.",
        "As soon as only one player holds chips, that player wins and takes the pot.",
    )
    seats = range(2, 101)
    has_choices = False

    chips: int = option(3, range(1, 21), "Chips for each player at the start", printed=[3])

    def start(self, players: int) -> LrcState:
        return LrcState(0, (self.chips,) * players)

    def moves(self, state: LrcState, seat: int) -> tuple[Move, ...]:
        return (THROWS[min(state.chips[seat], 3) - 1],) if seat == state.turn else ()

    def after(self, state: LrcState, seat: int, move: Move) -> LrcState:
        chips, players = list(state.chips), len(state.chips)
        chips[seat] -= sum(face <= CENTER for face in move.faces)
        chips[(seat + 1) % players] += move.faces.count(LEFT)
        chips[seat - 1] += move.faces.count(RIGHT)
        if chips.count(0) == players - 1:
            return LrcState(None, tuple(held and self.chips * players for held in chips))
        turn = (seat + 1) % players
        while not chips[turn]:
            turn = (turn + 1) % players
        return LrcState(turn, tuple(chips))

    def scores(self, state: LrcState) -> tuple[int, ...]:
        return state.chips

    def every_move(self) -> tuple[Move, ...]:
        return THROWS

    def pot(self, state: LrcState) -> int:
        return self.chips * len(state.chips) - sum(state.chips)

    def loose_throw(self, throw: Move, typed: Move) -> Move | None:
        """The game's own dice have letters and dots."""
        spelt = {letter.casefold(): letter for letter in _LETTERS}
        letters = tuple(spelt.get(str(word), "") for word in typed.args)
        if len(letters) != throw.dice or not all(letters):
            return None
        return LooseThrow(
            throw.verb, letters, throw.dice, tuple(map(_LETTERS.__getitem__, letters))
        )

    def why_not(self, state: LrcState, seat: int, move: Move) -> str | None:
        if move.numbers == move.args:
            return None
        dice = counted(self.moves(state, seat)[0].dice, "die", "dice")
        return f"this throw is with {dice}, and each shows 1 to 6, or {listed(_LETTERS, 'or')}"

    def tell(self, state: LrcState, seat: int, move: Move, after: LrcState, names: Names) -> str:
        places = {LEFT: names[(seat + 1) % len(names)], RIGHT: names[seat - 1], CENTER: "the pot"}
        goes_to = [places[face] for face in sorted(move.faces) if face in places]
        passed = [f"{counted(goes_to.count(to), 'chip')} to {to}" for to in dict.fromkeys(goes_to)]
        outcome = f"passed {listed(passed)}" if passed else "kept every chip"
        return f"{names[seat]} threw {listed(known_faces(move) or move.args)}, and {outcome}."

    def why_won(self, state: LrcState, names: Names) -> str:
        (winner,) = self.winners(state)
        return f"{names[winner]} wins as the last to hold chips, and takes the pot."

    def board(self, state: LrcState, names: Names) -> tuple[Row, ...]:
        return (Fact("Pot", counted(self.pot(state), "chip")),)

    def view(self, state: LrcState) -> dict[str, object]:
        meanings = {str(LEFT): "left", str(RIGHT): "right", str(CENTER): "center"}
        return {"chips": state.chips, "pot": self.pot(state), "faces": meanings}

    def view_move(self, state: LrcState, seat: int, move: Move) -> dict[str, object]:
        players = len(state.chips)
        ends = {LEFT: (seat + 1) % players, RIGHT: (seat - 1) % players, CENTER: "pot"}
        return {"passed_to": [ends[face] for face in move.faces if face in ends]}

    def observe(self, state: LrcState, seat: int) -> tuple[float, ...]:
        total = self.chips * len(state.chips)
        return (*(held / total for held in from_seat(state.chips, seat)), seat == state.turn)
