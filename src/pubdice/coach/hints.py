"""`hint`: values each sensible move of the player whose turn it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from pubdice.coach.advice import compared, forced, forced_result
from pubdice.coach.exactness import Answer, check_match, exactness
from pubdice.coach.grading import Choice
from pubdice.coach.reasons import why
from pubdice.coach.wording import amount, columns, is_chance
from pubdice.core.game import AnyGame
from pubdice.core.i18n.move_words import spoken
from pubdice.core.match import Match, hinted_seat, standing_at
from pubdice.core.move import Move
from pubdice.solve.position import read_position
from pubdice.solve.registry import solved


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
        values = {
            "best": self.best,
            "moves": dict(self.moves),
            **self._exactness_in_words(self.measure),
        }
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
        table = columns([(f"  {spoken(move)}", value) for move, value in self.shown.items()])
        return "\n".join(
            [f"{self.player}: {self.text}", self.why, *table, *self._caveat(self.measure)]
        )


def hint(
    match: Match, goal: str = "win", *, wait: bool = True, player: str | int | None = None
) -> Hint:
    """Value every sensible move of the player whose turn it is, or of any `player` who is to play.

    In Shut the Box, `goal` may be "shut" or "score", to judge the present turn alone. With
    `wait=False`, a game that is not solved yet gets an estimate instead of being solved.
    """
    check_match(match)
    state, seat = match.state, hinted_seat(match, player)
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
        text = compared(match.game, ranked, solution.measure, match.players)
    else:
        shown = {str(move): forced_result(value, turns[move]) for move, value in ranked.items()}
        text = forced(match.game, ranked, turns, match.players)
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
    """A match at the position that some parts describe."""
    state = read_position(game, parts, players)
    return standing_at(game, len(game.scores(state)), state)
