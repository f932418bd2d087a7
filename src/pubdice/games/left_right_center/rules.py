"""Left, Right, Center."""

from dataclasses import dataclass
from typing import NamedTuple

from pubdice.core.board import Fact, Row
from pubdice.core.game import Game, Names, Policy, from_seat, holders
from pubdice.core.move import FACES, LooseThrow, Move, known_faces, roll
from pubdice.core.options import Variant, by_options, option
from pubdice.core.words import counted, listed

LEFT, RIGHT, CENTER, WILD, DOT = "L", "R", "C", "W", "dot"
THROWS = (roll(1), roll(2), roll(3))
TAKES = tuple(Move("take", (seat,)) for seat in range(1, 101))
_FACES_1_TO_6 = {
    "lrc-123": (LEFT, RIGHT, CENTER, DOT, DOT, WILD),
    "lcr-456": (WILD, DOT, DOT, LEFT, CENTER, RIGHT),
}
_MEANINGS = {LEFT: "left", RIGHT: "right", CENTER: "center", WILD: "wild"}


class LrcState(NamedTuple):
    turn: int | None
    chips: tuple[int, ...]


class Taking(NamedTuple):
    """An `LrcState` in which the mover has thrown wilds, and has yet to take a chip for each."""

    turn: int | None
    chips: tuple[int, ...]
    owed: int


State = LrcState | Taking


@dataclass(frozen=True)
class LeftRightCenter(Game[State]):
    id = "left-right-center"
    name = "Left, Right, Center"
    summary = "The dice send your chips left, right or to the pot. The last with chips takes it."
    aliases = ("lrc", "lcr", "left center right", "left right centre", "left centre right")
    usage = by_options(lambda game: ("roll", "take 2") if game.wild else ())
    seats = range(2, 101)
    has_choices = by_options(lambda game: bool(game.wild))
    variants = (
        Variant(
            "wild",
            "Wild",
            "A wild face takes a chip from anybody, and three take the pot.",
            {"wild": True},
        ),
    )

    chips: int = option(3, range(1, 21), "Chips for each player at the start", printed=[3])
    faces: str = option(
        "lrc-123",
        tuple(_FACES_1_TO_6),
        "Which faces of an ordinary die move the chips",
        printed=["lrc-123"],
        labels={"lrc-123": "1 left, 2 right, 3 center", "lcr-456": "4 left, 5 center, 6 right"},
        added=True,
    )
    wild: bool = option(
        False,
        (False, True),
        "Whether one of the idle faces is wild",
        printed=[False],
        label="A wild face",
        added=True,
    )

    @by_options
    def how_to_play(self) -> tuple[str, ...]:
        face = self.faces_by_letter()
        idle = listed((number for number in FACES if self.letter(number) == DOT), "or")
        wild = (
            f"A {face.get(WILD)} is wild, and is settled last. For each, take a chip from any other"
            " player who has one. Three wilds take the pot instead."
        )
        return (
            f"Everybody starts with {counted(self.chips, 'chip')}. On your turn, throw one die for"
            " each chip that you hold, three at most.",
            f"Each {face[LEFT]} passes a chip to your left, which is the next seat. Each"
            f" {face[RIGHT]} passes one to your right. Each {face[CENTER]} puts one in the pot."
            f" A {idle} does nothing.",
            *([wild] if self.wild else []),
            "Without chips you are skipped, but you play again if a neighbour passes you one.",
            "As soon as only one player holds chips, that player wins and takes the pot.",
        )

    def letter(self, face: int) -> str:
        """What a face stands for, as the game's own dice have it."""
        letter = _FACES_1_TO_6[self.faces][face - 1]
        return DOT if letter == WILD and not self.wild else letter

    def faces_by_letter(self) -> dict[str, int]:
        """A face for each letter that is in play."""
        found = {self.letter(face): face for face in FACES}
        return {letter: found[letter] for letter in (*_MEANINGS, DOT) if letter in found}

    def start(self, players: int) -> State:
        return LrcState(0, (self.chips,) * players)

    def moves(self, state: State, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        if isinstance(state, Taking):
            others = (other for other, held in enumerate(state.chips) if held and other != seat)
            return tuple(TAKES[other] for other in others)
        return (THROWS[min(state.chips[seat], 3) - 1],)

    def after(self, state: State, seat: int, move: Move) -> State:
        chips = list(state.chips)
        if isinstance(state, Taking):
            chips[move.numbers[0] - 1] -= 1
            chips[seat] += 1
            return self._settled(chips, seat, state.owed - 1)
        letters = [*map(self.letter, move.faces)]
        left, right, wilds = letters.count(LEFT), letters.count(RIGHT), letters.count(WILD)
        chips[seat] -= left + right + letters.count(CENTER)
        chips[(seat + 1) % len(chips)] += left
        chips[seat - 1] += right
        if wilds == 3:
            chips[seat] += self.pot(state)
        return self._settled(chips, seat, 0 if wilds == 3 else wilds)

    def _settled(self, chips: list[int], seat: int, owed: int) -> State:
        players = len(chips)
        if chips.count(0) == players - 1:
            return LrcState(None, tuple(held and self.chips * players for held in chips))
        if owed:
            return Taking(seat, tuple(chips), owed)
        turn = (seat + 1) % players
        while not chips[turn]:
            turn = (turn + 1) % players
        return LrcState(turn, tuple(chips))

    def scores(self, state: State) -> tuple[int, ...]:
        return state.chips

    def every_move(self) -> tuple[Move, ...]:
        return THROWS + TAKES if self.wild else THROWS

    def pot(self, state: State) -> int:
        return self.chips * len(state.chips) - sum(state.chips)

    def named_seat(self, move: Move) -> int | None:
        return move.numbers[0] - 1 if move.verb == "take" else None

    def loose_throw(self, throw: Move, typed: Move) -> Move | None:
        spelt = {letter.casefold(): face for letter, face in self.faces_by_letter().items()}
        faces = tuple(spelt.get(str(word), 0) for word in typed.args)
        if len(faces) != throw.dice or not all(faces):
            return None
        return LooseThrow(throw.verb, tuple(map(self.letter, faces)), throw.dice, faces)

    def why_not(self, state: State, seat: int, move: Move) -> str | None:
        if move.verb == "take" and not isinstance(state, Taking):
            return "only a wild takes a chip"
        if isinstance(state, Taking):
            takes = listed((f'"{take}"' for take in self.moves(state, seat)[:6]), "or")
            return f"a wild must take a chip from another player who has one, as in {takes}"
        if move.numbers == move.args:
            return None
        dice = counted(self.moves(state, seat)[0].dice, "die", "dice")
        letters = listed(self.faces_by_letter(), "or")
        return f"this throw is with {dice}, and each shows 1 to 6, or {letters}"

    def tell(self, state: State, seat: int, move: Move, after: State, names: Names) -> str:
        name, thrown = names[seat], listed(known_faces(move) or move.args)
        if (victim := self.named_seat(move)) is not None:
            return f"{name} took a chip from {names[victim]}."
        letters = [*map(self.letter, move.faces)]
        if letters.count(WILD) == 3:
            pot = counted(self.pot(state), "chip")
            return f"{name} threw three wilds, and took {pot} from the pot."
        places = {LEFT: names[(seat + 1) % len(names)], RIGHT: names[seat - 1], CENTER: "the pot"}
        goes_to = [to for letter, to in places.items() for _ in range(letters.count(letter))]
        passed = [f"{counted(goes_to.count(to), 'chip')} to {to}" for to in dict.fromkeys(goes_to)]
        outcome = f"passed {listed(passed)}" if passed else "kept every chip"
        told = f"{name} threw {thrown}, and {outcome}."
        if isinstance(after, Taking):
            return f"{told} {name} now takes {counted(after.owed, 'chip')}."
        return told

    def why_won(self, state: State, names: Names) -> str:
        (winner,) = self.winners(state)
        return f"{names[winner]} wins as the last to hold chips, and takes the pot."

    def board(self, state: State, names: Names) -> tuple[Row, ...]:
        owed = [Fact("To take", counted(state.owed, "chip"))] if isinstance(state, Taking) else []
        return Fact("Pot", counted(self.pot(state), "chip")), *owed

    def view(self, state: State) -> dict[str, object]:
        letters = {str(face): self.letter(face) for face in FACES}
        open_moves = (
            self.moves(state, state.turn)
            if isinstance(state, Taking) and state.turn is not None
            else ()
        )
        return {
            "chips": state.chips,
            "pot": self.pot(state),
            "faces": {face: _MEANINGS[letter] for face, letter in letters.items() if letter != DOT},
            "letters": list(self.faces_by_letter()),
            "owed": _owed(state),
            "takes": [[self.named_seat(take), str(take)] for take in open_moves],
        }

    def view_move(self, state: State, seat: int, move: Move) -> dict[str, object]:
        players, letters = len(state.chips), [*map(self.letter, move.faces)]
        ends = {LEFT: (seat + 1) % players, RIGHT: (seat - 1) % players, CENTER: "pot"}
        shown: dict[str, object] = {"passed_to": [ends[each] for each in letters if each in ends]}
        if letters.count(WILD) == 3:
            shown["taken_from"] = ["pot"] * self.pot(state)
        elif (victim := self.named_seat(move)) is not None:
            shown["taken_from"] = [victim]
        return shown

    def observe(self, state: State, seat: int) -> tuple[float, ...]:
        total = self.chips * len(state.chips)
        held = (held / total for held in from_seat(state.chips, seat))
        # A take names a seat by its number, so a learner must know its own.
        wilds = (_owed(state) / 2, seat / len(state.chips)) if self.wild else ()
        return (*held, seat == state.turn, *wilds)

    def policy(self, name: str, threshold: int) -> Policy[State] | None:
        def take(state: State, seat: int) -> tuple[Move, ...]:
            moves = self.moves(state, seat)
            if len(moves) < 2:
                return moves
            # A regular takes from the richest. A newcomer tries to put the poorest out.
            held = [state.chips[move.numbers[0] - 1] for move in moves]
            return tuple(
                moves[at] for at in holders(held, (max if name == "regular" else min)(held))
            )

        return take if self.wild else None


def _owed(state: State) -> int:
    return state.owed if isinstance(state, Taking) else 0
