"""`hint`: values each sensible move of the player whose turn it is."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from pubdice.coach.answers import Answer, check_match, exactness
from pubdice.coach.grading import Choice
from pubdice.coach.reasons import why
from pubdice.coach.wording import amount, columns, gerund, is_chance, sentence, verdict
from pubdice.core.errors import IllegalMoveError
from pubdice.core.game import AnyGame
from pubdice.core.match import Match
from pubdice.core.move import Move
from pubdice.core.words import counted, listed
from pubdice.solve.position import read_position
from pubdice.solve.registry import solved
from pubdice.solve.solution import Measure

_MOST_TOLD = 3
_CLAIMS = {
    "win": "wins {} of the time",
    "score": "scores {} on average",
    "turns": "finishes in {} on average",
    "chips": "makes {} on average",
}


@dataclass(frozen=True, kw_only=True)
class Hint(Answer):
    player: str
    best: str
    moves: dict[str, float]
    """The value of each sensible move, if everybody plays best from there on."""
    measure: str
    """What the values count: "win" or "shut" (chances), "score", "turns" or "chips"."""
    text: str
    shown: dict[str, str]
    """Each move's value in words, best first."""
    why: str = ""
    """A reason that can be used next time."""
    line: tuple[dict[str, Any], ...] = ()
    """In Race to 65, the winning line or the threat, move by move."""
    turns: int | None = None
    """In Race to 65, how many of the winner's turns a forced result takes."""
    move_turns: dict[str, int | None] | None = None
    """The same, for each move."""
    fractions: dict[str, Fraction] = field(default_factory=dict)
    """In Craps, the `house_edge` and each move's expected gain."""

    def to_dict(self) -> dict[str, Any]:
        values = {"best": self.best, "moves": dict(self.moves), **self._exactness()}
        values |= {"player": self.player, "measure": self.measure, "text": self.text}
        values |= {"shown": dict(self.shown), "why": self.why}
        if self.line:
            values["line"] = list(self.line)
        if self.move_turns is not None:
            values |= {"turns": self.turns, "move_turns": dict(self.move_turns)}
        if self.fractions:
            values |= {n: float(f) for n, f in self.fractions.items() if n not in self.moves}
            values["fractions"] = {name: str(exact) for name, exact in self.fractions.items()}
        return values

    def rows(self) -> list[dict[str, Any]]:
        return [{"move": m, "value": self.moves[m], "best": m == self.best} for m in self.shown]

    def __str__(self) -> str:
        table = columns([(f"  {move}", value) for move, value in self.shown.items()])
        return "\n".join(
            [f"{self.player}: {self.text}", self.why, *table, *self._caveat(self.measure)]
        )


def hint(match: Match, goal: str = "win", *, wait: bool = True) -> Hint:
    """Value every sensible move of the player whose turn it is.

    In Shut the Box, `goal` may be "shut" or "score", to judge the present turn alone. With
    `wait=False`, a game that is not solved yet gets an estimate instead of being solved.
    """
    check_match(match)
    state, seat = match.state, match.state.turn
    if seat is None:
        raise IllegalMoveError("The game is over, so there is no move to hint at")
    solution = solved(match.game, len(match.players), goal, wait=wait)
    measure, sign, _ = solution.measure
    choice = Choice(solution, state, seat)
    values, best, reason = choice.values, choice.best, why(choice, match.players)
    if is_chance(measure):  # Rounding can leave a certainty a hair above 1.
        values = {move: min(max(value, 0.0), 1.0) for move, value in values.items()}
    spelt = {move: move for move in match.moves(seat)}  # Two throws may need telling apart.
    values, best = {spelt[move]: value for move, value in values.items()}, spelt[best]
    turns = solution.turns_to_win(state, seat)
    fractions = dict(solution.move_figures(state, seat))

    def rank(move: Move) -> tuple[bool, float, float]:
        haste = (turns[move] or 0) * (values[move] - 0.5) if turns else 0
        return move != best, -sign * values[move], haste

    ranked = {move: values[move] for move in sorted(values, key=rank)}
    if turns is None:
        shown = {str(move): amount(value, measure) for move, value in ranked.items()}
        text = _compared(match.game, ranked, solution.measure)
    else:
        shown = {str(move): verdict(value, turns[move]) for move, value in ranked.items()}
        text = _forced(match.game, ranked, turns)
    return Hint(
        player=match.players[seat],
        best=str(best),
        moves={str(move): value for move, value in values.items()},
        measure=measure,
        text=solution.explained(state, text),
        shown=shown,
        why=reason.text,
        line=tuple(reason.line),
        turns=turns[None] if turns else None,
        move_turns={str(move): turns[move] for move in values} if turns else None,
        fractions=fractions,
        **exactness(solution),
    )


def match_at(game: AnyGame, parts: Mapping[str, str], players: int | None = None) -> Match:
    """A match that stands at a described position, with no moves behind it."""
    state = read_position(game, parts, players)
    match = Match(game, len(game.scores(state)))
    match.state = state
    return match


def _compared(game: AnyGame, ranked: Mapping[Move, float], counting: Measure) -> str:
    measure, claim = counting.name, counting.claim or _CLAIMS[counting.name]
    (best, top), *others = list(ranked.items())[:_MOST_TOLD]
    rival = others[0][1] if others else top
    precisions = range(0 if is_chance(measure) else 1, 4)
    apart = (n for n in precisions if amount(top, measure, n) != amount(rival, measure, n))
    decimals = next(apart, precisions[0])
    parts = [f"{gerund(game, best)} {claim.format(amount(top, measure, decimals))}"]
    for move, value in others:
        same_verb = move.verb == best.verb and move.numbers and move.numbers == move.args
        name = gerund(game, move).partition(" ")[2] if same_verb else gerund(game, move)
        parts.append(f"{name}, {amount(value, measure, decimals)}")
    return sentence("; ".join(parts))


def _forced(
    game: AnyGame, ranked: Mapping[Move, float], turns: Mapping[Move | None, int | None]
) -> str:
    (best, top), *others = ranked.items()
    counts = Counter(value for _, value in others)
    told = [
        counted(counts[value], f"{verb}s", verb)
        for value, verb in ((1, "win"), (0.5, "draw"), (0, "lose"))
        if counts[value]
    ]
    text = sentence(f"{gerund(game, best)} {verdict(top, turns[best])} against best play")
    return f"{text} Of the other moves, {listed(told)}."
