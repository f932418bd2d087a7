"""`review`: splits each player's result into luck, their own choices and the others'."""

from dataclasses import asdict, dataclass, field
from textwrap import fill
from typing import Any

import numpy as np

from pubdice.coach.answers import Answer, check_match, exactness
from pubdice.coach.decisions import decisions, tallied
from pubdice.coach.fairness import Fairness, count_faces, fairness
from pubdice.coach.ledger import effects, moves_apart
from pubdice.coach.moments import Mistake, Moments, Throw
from pubdice.coach.tally import PlayerTally
from pubdice.coach.verdicts import Verdict, verdict
from pubdice.coach.wording import columns
from pubdice.core.match import Match
from pubdice.solve.registry import solved
from pubdice.solve.solution import Array, Solution

MOST_POINTS, MOST_MISTAKES = 2000, 5
_SAMPLING_EFFORT = 12
"""A review by play-outs takes about as long as this many hints."""
_MEASURES = {"win": "Chance to win", "score": "Score", "turns": "Turns", "chips": "Chips"}
_EXPLAINED = (
    "Each row goes from what the player could expect at the start to how it turned out. Luck is"
    " what everybody's throws changed, skill what their own choices changed (best play keeps it at"
    " 0), and others what the other players' choices did. Luck can be larger than the whole result,"
    " when it wins back what mistakes have given away."
)
_EXPLAINED_WITHOUT_DICE = (
    "Each row goes from what the player could expect at the start to how it turned out. Skill is"
    " what their own choices changed (best play keeps it at 0), and others what the other players'"
    " choices did."
)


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
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    every_mistake: list[Mistake] = field(default_factory=list)
    """In the order of play."""
    explained: str = ""
    """How to read the figures."""

    def to_dict(self) -> dict[str, Any]:
        values = asdict(self)
        del values["method"], values["margin_of_error"]
        return self._exactness() | values

    def rows(self) -> list[dict[str, Any]]:
        return [{"player": name, **asdict(split)} for name, split in self.players.items()]

    def __str__(self) -> str:
        return format(self)

    def __format__(self, spec: str) -> str:
        """With "all", every mistake is listed."""
        every_mistake = spec == "all"
        lines = []
        for found in self.verdicts.values():
            lines += [" ".join(filter(None, (found.text, found.level_text)))]
            lines += [f"  {found.habit}"] if found.habit else []
        rows = [[_MEASURES[self.measure], "Start", "Luck", "Skill", "Others", "Result"]]
        rows += ([name, *found.shown.values()] for name, found in self.verdicts.items())
        lines += ["", self.text, "", *columns(rows), "", fill(self.explained, 78)]
        unlisted = 0 if every_mistake else len(self.every_mistake) - len(self.mistakes)
        if mistakes := self.every_mistake if every_mistake else self.mistakes:
            lines += ["", "Mistakes" if every_mistake else "Costliest mistakes"]
        for mistake in mistakes:
            lines.append(f"  Move {mistake.move:,}: {mistake.text}")
            lines += [f"    {mistake.why}"] if mistake.why else []
        if unlisted > 0:
            lines.append(f"  Smaller mistakes, which --all lists: {unlisted:,}.")
        for title, throws in (
            ("Luckiest throws", self.luckiest),
            ("Unluckiest throws", self.unluckiest),
        ):
            if throws:
                lines += ["", title, *(f"  Move {t.move:,}: {t.text}" for t in throws)]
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
    players, graph, luck_spreads = _follow(match, solution, start, moments)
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
        text=_summary(match, solution, all_luck, bool(mistakes)),
        players=players,
        graph=graph,
        mistakes=mistakes[:MOST_MISTAKES],
        every_mistake=sorted(mistakes, key=lambda mistake: mistake.move),
        verdicts={
            name: _verdict(match, solution, seat, players[name], luck_spreads[seat])
            for seat, name in enumerate(match.players)
        },
        explained=_EXPLAINED if game.has_dice else _EXPLAINED_WITHOUT_DICE,
        luckiest=moments.throws(1),
        unluckiest=moments.throws(-1),
        dice=fairness(count_faces([match])) if game.has_dice else None,
        **uncertainty,
    )


def tally_of(match: Match, seat: int) -> PlayerTally:
    """What a review counts for one player, without the words."""
    solution = solved(match.game, len(match.players))
    solution = solution.with_effort(min(1, _SAMPLING_EFFORT / (len(match.history) + 1)))
    start = solution.values(match.game.start(len(match.players)))
    luck = sum(float(effect.luck[seat]) for effect in effects(match, solution, start))
    return tallied(match, solution, seat, luck, decisions(match, solution, seat))


def _follow(
    match: Match, solution: Solution[Any], start: Array, moments: Moments
) -> tuple[dict[str, Split], Graph, list[float]]:
    steps, names = match.history, match.players
    luck, luck_squared, skill, others = np.zeros((4, len(names)))
    points, stride = {0: start}, 1 + len(steps) // MOST_POINTS
    for number, effect in enumerate(effects(match, solution, start), 1):
        own = np.arange(len(names)) == effect.chooser
        luck += effect.luck
        luck_squared += effect.luck**2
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
        np.sqrt(luck_squared).tolist(),
    )


def _verdict(
    match: Match, solution: Solution[Any], seat: int, split: Split, luck_spread: float
) -> Verdict:
    made = list(decisions(match, solution, seat))
    tally = tallied(match, solution, seat, split.luck, made)
    return verdict(match.players[seat], solution, made, tally, asdict(split), luck_spread)


def _summary(match: Match, solution: Solution[Any], all_luck: bool, erred: bool) -> str:
    if not match.history:
        return "No move has been made yet."
    ending = match.result or "The game is not over."
    if all_luck:
        return f"{ending} Nobody had a choice to make, so it was all luck."
    if erred:
        return ending
    return (
        f"{ending} {'Nobody made a mistake.' if solution.exact else 'No clear mistake was made.'}"
    )
