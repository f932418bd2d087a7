"""`review`: splits each player's result into luck, their own choices and the others'."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from pubdice.coach.answers import Answer, check_match, exactness
from pubdice.coach.fairness import Fairness, count_faces, fairness
from pubdice.coach.ledger import effects, moves_apart
from pubdice.coach.moments import Mistake, Moments, Throw
from pubdice.coach.wording import change, columns, size
from pubdice.core.match import Match
from pubdice.solve.registry import solved
from pubdice.solve.solution import Array, Solution

MOST_POINTS = 2000
_SAMPLING_EFFORT = 12
"""A review by play-outs takes about as long as this many hints."""
_MEASURES = {"win": "Chance to win", "score": "Score", "turns": "Turns", "chips": "Chips"}


@dataclass(frozen=True)
class Split:
    """`start + luck + skill + others == result`."""

    start: float
    luck: float
    """From everybody's throws."""
    skill: float
    """From the player's own choices. Best play keeps it at 0."""
    others: float
    """From the other players' choices."""
    result: float


@dataclass(frozen=True)
class Graph:
    moves: list[int]
    """How many moves had been played at each point. A very long game is thinned."""
    values: dict[str, list[float]]


@dataclass(frozen=True, kw_only=True)
class Review(Answer):
    game: str
    """The game's name."""
    measure: str
    """What the values count: "win", "chips", or for a lone player "score" or "turns"."""
    over: bool
    all_luck: bool
    """Whether no player had a choice to make."""
    text: str
    players: dict[str, Split]
    graph: Graph
    mistakes: list[Mistake]
    """The costliest, worst first."""
    luckiest: list[Throw]
    unluckiest: list[Throw]
    dice: Fairness | None

    def to_dict(self) -> dict[str, Any]:
        values = asdict(self)
        del values["method"], values["margin_of_error"]
        return self._exactness() | values

    def rows(self) -> list[dict[str, Any]]:
        return [{"player": name, **asdict(split)} for name, split in self.players.items()]

    def __str__(self) -> str:
        rows = [[_MEASURES[self.measure], "Start", "Luck", "Skill", "Others", "Result"]]
        for name, split in self.players.items():
            start, *causes, result = (change(v, self.measure) for v in asdict(split).values())
            rows.append([name, start.lstrip("+"), *causes, result.lstrip("+")])
        lines = [self.text, "", *columns(rows)]
        for title, moments in (
            ("Costliest mistakes", self.mistakes),
            ("Luckiest throws", self.luckiest),
            ("Unluckiest throws", self.unluckiest),
        ):
            if moments:
                lines += ["", title, *(f"  Move {m.move:,}: {m.text}" for m in moments)]
        if self.dice:
            counts = ", ".join(f"{face}: {n:,}" for face, n in enumerate(self.dice.counts, 1))
            lines += ["", f"Faces thrown: {counts}", self.dice.text]
        return "\n".join(lines + self._caveat(self.measure))


def review(match: Match, *, wait: bool = True) -> Review:
    """Split each player's result into the start, luck, their own choices and the others'.

    In an unfinished match the result is the present value. With `wait=False`, a game that is not
    solved yet gets an estimate instead of being solved.
    """
    check_match(match)
    game, steps = match.game, match.history
    solution = solved(game, len(match.players), wait=wait)
    start = solution.values(steps[0].before if steps else match.state)
    solution = solution.with_effort(min(1, _SAMPLING_EFFORT / (len(steps) + 1)))
    moments = Moments(match, solution, start)
    players, graph = _follow(match, solution, start, moments)
    mistakes, uncertainty = moments.mistakes(), exactness(solution)
    if (apart := moves_apart(match, solution)) > 1:
        uncertainty["method"] = (
            f"one move in {apart} is valued, and every choice, by {solution.method}"
        )
    all_luck = bool(steps) and all(
        step.move.dice and len(game.sensible(step.before, step.seat)) == 1 for step in steps
    )
    return Review(
        game=game.name,
        measure=solution.measure.name,
        over=match.over,
        all_luck=all_luck,
        text=_summary(match, solution, players, all_luck, bool(mistakes)),
        players=players,
        graph=graph,
        mistakes=mistakes,
        luckiest=moments.throws(1),
        unluckiest=moments.throws(-1),
        dice=fairness(count_faces([match])) if game.has_dice else None,
        **uncertainty,
    )


def _follow(
    match: Match, solution: Solution[Any], start: Array, moments: Moments
) -> tuple[dict[str, Split], Graph]:
    steps, names = match.history, match.players
    luck, skill, others = np.zeros((3, len(names)))
    points, stride = {0: start}, 1 + len(steps) // MOST_POINTS
    for number, effect in enumerate(effects(match, solution, start), 1):
        own = np.arange(len(names)) == effect.chooser
        luck += effect.luck
        skill += effect.choice * own
        others += effect.choice * ~own
        moments.note(number, effect)
        if not number % stride or number == len(steps):
            points[number] = effect.values
    splits = np.column_stack([start, luck, skill, others, points[len(steps)]]).tolist()
    lines = np.array(list(points.values())).T.tolist()
    return (
        {name: Split(*split) for name, split in zip(names, splits, strict=True)},
        Graph(list(points), dict(zip(names, lines, strict=True))),
    )


def _summary(
    match: Match, solution: Solution[Any], players: dict[str, Split], all_luck: bool, erred: bool
) -> str:
    measure, sign, _ = solution.measure
    if not match.history:
        return "No move has been made yet."
    ending = match.result or "The game is not over."
    if all_luck:
        return f"{ending} Nobody had a choice to make, so it was all luck."
    parts = [ending]
    if match.game.has_dice:
        name = max(players, key=lambda name: (sign * players[name].luck, name))
        luck = players[name].luck
        parts.append(
            f"The dice {'gave' if sign * luck >= 0 else 'cost'} {name} {size(luck, measure)}."
        )
    name = min(players, key=lambda name: sign * players[name].skill)
    if erred and sign * players[name].skill < 0:
        parts.append(f"Mistakes cost {name} {size(players[name].skill, measure)}.")
    elif not erred:
        parts.append("Nobody made a mistake." if solution.exact else "No clear mistake was made.")
    return " ".join(parts)
