"""Simplified Craps."""

from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from pubdice.core.board import Fact, Row
from pubdice.core.game import Game, Names, Policy, who_wins
from pubdice.core.move import Move, known_faces, roll
from pubdice.core.options import by_options, option
from pubdice.core.typed_forms import by_total
from pubdice.core.words import counted, listed

HOUSE = 0
ROLL = roll(2)
PASS = Move("pass")
BETS = tuple(Move("bet", (chips,)) for chips in range(1, 101))
_PAYS = {2: 3, 3: 1, 4: 1, 10: 2, 11: 2}


class CrapsState(NamedTuple):
    turn: int | None
    scores: tuple[int, ...]
    """Chips won less chips lost, the House's first."""
    round: int = 1
    bet: int = 0
    """The bet that waits for its throw."""


@dataclass(frozen=True)
class Craps(Game[CrapsState]):
    id = "craps"
    name = "Simplified Craps"
    summary = "Bet against the House on two dice. Low and high totals pay; 5 to 9 lose."
    aliases = ("simple craps",)
    usage = ("bet 5", "pass", "roll")
    seats = range(2, 101)
    first_seat = "the House"
    house_seats = 1

    twelve_pays: int = option(
        5, range(1, 11), "What a 12 pays, to one", printed=[3, 5], label="A 12 pays"
    )
    chips: int = option(20, range(1, 1001), "Chips for each player at the start")
    max_bet: int = option(20, range(1, 101), "The largest bet", label="Largest bet")
    rounds: int = option(10, range(1, 1001), "Rounds to play")

    @by_options
    def how_to_play(self) -> tuple[str, ...]:
        return (
            "One player is the House. The others bet chips against it, and each throws two dice for"
            " their own bet.",
            f"Each starts with {counted(self.chips, 'chip')}, and may bet up to {self.max_bet}.",
            "A total of 5 to 9 loses the bet. Any other total keeps it, and wins a multiple of it:"
            " 3 times for a 2, once for a 3 or 4, twice for a 10 or 11,"
            f" and {'once' if self.twelve_pays == 1 else f'{self.twelve_pays} times'} for a 12.",
        )

    @by_options
    def rulings(self) -> tuple[str, ...]:
        return (
            "The first player listed is the House, which never moves and can always pay.",
            "In each round every other player passes, or bets and then must throw. A player without"
            " chips is skipped from then on.",
            f"The game ends after {counted(self.rounds, 'round')}, or when all are out of chips.",
            "A score is chips won less chips lost. The highest wins, the House included, and equal"
            " scores share the win.",
        )

    def pays(self, total: int) -> int:
        """What a total wins for each chip that was bet. A loss is -1."""
        return self.twelve_pays if total == 12 else _PAYS.get(total, -1)

    def held(self, state: CrapsState, seat: int) -> int:
        return self.chips + state.scores[seat]

    def start(self, players: int) -> CrapsState:
        return CrapsState(HOUSE + 1, (0,) * players)

    def moves(self, state: CrapsState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        return (ROLL,) if state.bet else (*BETS[: min(self.max_bet, self.held(state, seat))], PASS)

    def after(self, state: CrapsState, seat: int, move: Move) -> CrapsState:
        if move.verb == "bet":
            return CrapsState(seat, state.scores, state.round, move.numbers[0])
        if move == PASS:
            return self._next_bettor(state.scores, seat, state.round)
        gain, scores = state.bet * self.pays(sum(move.faces)), list(state.scores)
        scores[seat] += gain
        scores[HOUSE] -= gain
        return self._next_bettor(tuple(scores), seat, state.round)

    def _next_bettor(self, scores: tuple[int, ...], seat: int, round_: int) -> CrapsState:
        """The turn goes to the next player with chips, in this round or in the next."""
        for turn in chain(range(seat + 1, len(scores)), range(HOUSE + 1, seat + 1)):
            then = round_ + (turn <= seat)
            if then <= self.rounds and self.chips + scores[turn] > 0:
                return CrapsState(turn, scores, then)
        return CrapsState(None, scores, round_)

    def ends_turn(self, state: CrapsState, move: Move, after: CrapsState) -> bool:
        return not after.bet

    def scores(self, state: CrapsState) -> tuple[int, ...]:
        return state.scores

    def every_move(self) -> tuple[Move, ...]:
        return (*BETS[: self.max_bet], PASS, ROLL)

    def loose_throw(self, throw: Move, typed: Move) -> Move | None:
        return by_total(throw, typed)

    def tell(
        self, state: CrapsState, seat: int, move: Move, after: CrapsState, names: Names
    ) -> str:
        if not move.faces:
            choice = f"bet {counted(after.bet, 'chip')}" if after.bet else "passed"
            return f"{names[seat]} {choice}."
        gain = after.scores[seat] - state.scores[seat]
        outcome = f"{'won' if gain > 0 else 'lost'} {counted(abs(gain), 'chip')}"
        last = "" if self.held(after, seat) else ", and is out"
        faces = f" ({listed(move.faces)})" if known_faces(move) else ""
        return f"{names[seat]} threw {sum(move.faces)}{faces} and {outcome}{last}."

    def why_not(self, state: CrapsState, seat: int, move: Move) -> str | None:
        if state.bet:
            return None if move.verb == "roll" else "the bet is made, and the dice must be thrown"
        if move.verb == "roll":
            return "a bet comes before the throw"
        if move.verb != "bet":
            return None
        if len(move.args) != 1 or not move.numbers:
            return 'a bet is one number of chips, as in "bet 5"'
        if move.numbers[0] > self.held(state, seat) <= self.max_bet:
            return f"that is more than the {counted(self.held(state, seat), 'chip')} in hand"
        return f"a bet is from 1 to {counted(self.max_bet, 'chip')}"

    def why_won(self, state: CrapsState, names: Names) -> str:
        best = max(state.scores)
        margin = f"{counted(best, 'chip')} up" if best else "with everybody level"
        return f"{who_wins(self.winners(state), names)}, {margin}."

    def board(self, state: CrapsState, names: Names) -> tuple[Row, ...]:
        pays = (f"{total} pays {self.pays(total)}" for total in (*_PAYS, 12))
        rows = [
            Fact("House", names[HOUSE]),
            Fact("Round", f"{state.round} of {self.rounds}"),
            Fact("Payouts", f"{', '.join(pays)}; 5 to 9 lose"),
        ]
        if state.turn is not None:
            rows += [Fact("Chips in hand", self.held(state, state.turn)), Fact("Bet", state.bet)]
        return tuple(rows)

    def view(self, state: CrapsState) -> dict[str, object]:
        return {
            "round": state.round,
            "rounds": self.rounds,
            "bet": state.bet,
            "chips": [None, *(self.chips + score for score in state.scores[HOUSE + 1 :])],
            "pays": [[total, self.pays(total)] for total in range(2, 13)],
        }

    def observe(self, state: CrapsState, seat: int) -> tuple[float, ...]:
        # Chips have no useful upper limit, so they are squeezed into -1 to 1.
        scores = (state.scores[seat], *state.scores)
        squeezed = (score / (abs(score) + self.chips) for score in scores)
        progress = (state.round / self.rounds, seat / len(state.scores))
        return (*squeezed, *progress, state.bet / self.max_bet, seat == state.turn)

    def policy(self, name: str, threshold: int) -> Policy[CrapsState]:
        def bet(state: CrapsState, seat: int) -> tuple[Move, ...]:
            if state.bet:
                return (ROLL,)
            # A newcomer chases losses; a regular stakes a steady tenth of the starting chips.
            stake = 1 - state.scores[seat] if name == "beginner" else self.chips // 10
            return (BETS[max(1, min(stake, self.max_bet, self.held(state, seat))) - 1],)

        return bet
