"""Was it luck, or my own hand? Each player's result, split by its causes."""

from dataclasses import asdict, dataclass
from heapq import nlargest
from typing import Any, NamedTuple

import numpy as np

from pubdice.coach.answers import Answer, check_match, exactness
from pubdice.coach.fairness import Fairness, count_faces, fairness
from pubdice.coach.ledger import entries
from pubdice.coach.wording import change, columns, doing, size
from pubdice.match import Match, interrupters
from pubdice.solve.solution import EQUAL, Solution
from pubdice.solve.solving import solved

MOST_POINTS, MOST_MISTAKES, MOST_THROWS = 2000, 5, 3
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


@dataclass(frozen=True)
class Mistake:
    move: int
    """Its number in the match, counting from 1."""
    player: str
    played: str
    """The move, or "wait" for one who could have moved out of turn and did not."""
    better: str | None
    cost: float
    text: str


@dataclass(frozen=True)
class Throw:
    move: int
    player: str
    played: str
    change: float
    """In the thrower's value."""
    text: str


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


class _Swing(NamedTuple):
    """How much a move did for a seat. More is better, whatever the measure."""

    gain: float
    number: int
    seat: int


def review(match: Match, *, wait: bool = True) -> Review:
    """Split each player's result into the start, luck, their own choices and the others'.

    In an unfinished match the result is the present value. With `wait=False`, a game that is not
    solved yet gets an estimate instead of being solved.
    """
    check_match(match)
    game, steps, names = match.game, match.history, match.players
    solution = solved(game, len(names), wait=wait)
    values = start = solution.values(steps[0].before if steps else match.state)
    solution = solution.with_effort(min(1, _SAMPLING_EFFORT / (len(steps) + 1)))
    luck, skill, others = np.zeros((3, len(names)))
    points, stride, sign = {0: start}, 1 + len(steps) // MOST_POINTS, solution.measure.sign
    choices, throws = list[_Swing](), list[_Swing]()
    for number, (step, entry) in enumerate(
        zip(steps, entries(match, solution, start), strict=True), 1
    ):
        own, values = np.arange(len(names)) == step.seat, entry.values
        luck += entry.luck
        skill += entry.choice * own
        others += entry.choice * ~own
        for seat in {step.seat, *interrupters(game, step.before)}:
            choices.append(_Swing(sign * float(entry.choice[seat]), number, seat))
        if step.move.dice:
            throws.append(_Swing(sign * float(entry.luck[step.seat]), number, step.seat))
        if not number % stride or number == len(steps):
            points[number] = values

    totals = np.column_stack([start, luck, skill, others, values]) + 0.0
    players = {name: Split(*row) for name, row in zip(names, totals.tolist(), strict=True)}
    least = solution.error if solution.sampled else EQUAL * max(1, *abs(start))
    mistakes = [_mistake(match, solution, s) for s in _largest(choices, -1, least, MOST_MISTAKES)]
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
        graph=Graph(
            list(points), dict(zip(names, np.array([*points.values()]).T.tolist(), strict=True))
        ),
        mistakes=mistakes,
        luckiest=[_throw(match, solution, s) for s in _largest(throws, 1, least, MOST_THROWS)],
        unluckiest=[_throw(match, solution, s) for s in _largest(throws, -1, least, MOST_THROWS)],
        dice=fairness(count_faces([match])) if game.has_dice else None,
        **exactness(solution),
    )


def _largest(swings: list[_Swing], way: int, least: float, most: int) -> list[_Swing]:
    return nlargest(most, (s for s in swings if way * s.gain > least), key=lambda s: way * s.gain)


def _mistake(match: Match, solution: Solution[Any], swing: _Swing) -> Mistake:
    step, name = match.history[swing.number - 1], match.players[swing.seat]
    better = next(iter(solution.best_moves(step.before, swing.seat)), None)
    played, cost = step.move.showing(()), size(swing.gain, solution.measure.name)
    if step.seat != swing.seat:
        told = f"{name} let the moment pass."
    else:
        told = f"{name} chose to {played}." if played.dice else match.tell(swing.number - 1)
    advice = f"; {doing(better)} was better" if better else ""
    return Mistake(
        move=swing.number,
        player=name,
        played=str(played) if step.seat == swing.seat else "wait",
        better=str(better) if better else None,
        cost=-swing.gain,
        text=f"{told} That cost {cost}{advice}.",
    )


def _throw(match: Match, solution: Solution[Any], swing: _Swing) -> Throw:
    measure, sign = solution.measure
    effect = f"That {'gained' if swing.gain > 0 else 'cost'} {size(swing.gain, measure)}."
    return Throw(
        move=swing.number,
        player=match.players[swing.seat],
        played=str(match.history[swing.number - 1].move),
        change=sign * swing.gain,
        text=f"{match.tell(swing.number - 1)} {effect}",
    )


def _summary(
    match: Match, solution: Solution[Any], players: dict[str, Split], all_luck: bool, erred: bool
) -> str:
    measure, sign = solution.measure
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
