"""Shut the Box's reasons: which throws each choice leaves unmatched, and how likely those are."""

from fractions import Fraction

from pubdice.coach.grading import Choice
from pubdice.coach.reasons import Reason, Teacher
from pubdice.core.game import Names
from pubdice.core.move import Move, distinct_falls
from pubdice.core.words import listed
from pubdice.games.shut_the_box.rules import ShutTheBox, State
from pubdice.games.tiles import bits


class BoxTeacher(Teacher):
    def reason(self, choice: Choice, names: Names, played: Move | None) -> Reason:
        other = played if played in choice.values else choice.runner_up
        if other is None or other == choice.best:
            return super().reason(choice, names, played)
        (best, best_risk), (rival, rival_risk) = (_outlook(choice, m) for m in (choice.best, other))
        if not choice.shortfalls[other]:
            return Reason(f"{best} {rival} Here that makes no difference to the result.")
        if best_risk >= rival_risk:
            return Reason(
                f"{best} {rival} The first still does better, by what it leaves for later."
            )
        return Reason(f"{best} {rival}")

    def habit(self, choice: Choice, played: Move) -> str:
        if played.dice:
            return "dice"
        return "small-tiles" if played.numbers[::-1] < choice.best.numbers[::-1] else "big-tiles"


def unmatched(game: ShutTheBox, state: State, seat: int, throw: Move) -> tuple[list[str], int]:
    """The throws that would end the turn, and how many of the `6 ** dice` falls they are."""
    missed = [
        (fall.faces, ways)
        for fall, ways in distinct_falls(throw)
        if not game.after(state, seat, fall).throw
    ]
    if game.shut == "thai":
        named = ["-".join(map(str, faces)) for faces, _ in missed]
    else:
        named = [*map(str, sorted({sum(faces) for faces, _ in missed}))]
    return named, sum(ways for _, ways in missed)


def _outlook(choice: Choice, move: Move) -> tuple[str, Fraction]:
    """A sentence on the next throw after a move, and the chance that it ends the turn."""
    game, state, seat, tiles = choice.game, choice.state, choice.seat, listed(move.numbers)
    throw = move
    if not move.dice:
        if state.open == bits(move.numbers):
            return f"Shutting {tiles} shuts the box.", Fraction(-1)
        state = game.after(state, seat, move)
        throw = choice.solution.best(state, seat)
    named, ways = unmatched(game, state, seat, throw)
    missed, odds = listed(named, "or"), f"{ways} in {6**throw.dice}"
    sentences = {
        (True, 1): (
            "One die is sure to match.",
            f"One die misses on {missed}, a chance of {odds}.",
        ),
        (True, 2): (
            "Two dice are sure to match.",
            f"Two dice miss on {missed}, a chance of {odds}.",
        ),
        (False, 1): (
            f"Shutting {tiles} leaves a match for every face of one die.",
            f"Shutting {tiles} leaves no match for {missed} on one die, a chance of {odds}.",
        ),
        (False, 2): (
            f"Shutting {tiles} leaves a match for every throw.",
            f"Shutting {tiles} leaves no match for {missed}, a chance of {odds}.",
        ),
    }
    return sentences[bool(move.dice), throw.dice][ways > 0], Fraction(ways, 6**throw.dice)
