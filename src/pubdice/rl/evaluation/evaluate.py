"""Judges a policy in a game for two: exactly where that can be done, and otherwise by playing."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from pubdice.coach.bots import chance_note
from pubdice.core.errors import SetupError
from pubdice.core.game import AnyGame
from pubdice.core.options import Value
from pubdice.lab.simulate.setup import whole
from pubdice.lab.statistics import wilson
from pubdice.rl.episode import Episode, GameSpec
from pubdice.rl.evaluation.asking import Asker
from pubdice.rl.evaluation.listed import listed_findings
from pubdice.rl.evaluation.race import race_findings
from pubdice.rl.evaluation.result import LISTED, CannotListError, Evaluation
from pubdice.rl.gym import gym_env
from pubdice.rl.vector import native_env, wrapped_env
from pubdice.solve.registry import solved, solver_for
from pubdice.solve.shapes.race.reading import race_of
from pubdice.solve.shapes.race.shape import ShapeError, looks_like_race, race_shape
from pubdice.solve.solution import AnySolution, Array

_NATIVE_GAMES, _NATIVE_LANES, _PLAIN_GAMES, _PLAIN_LANES = 20_000, 1_000, 1_000, 20
_GAMES_WITHOUT_DICE = 100
_USUAL_GOAL = 100


def evaluate(
    policy: Callable[[Any, Any], Any],
    game: GameSpec,
    *,
    batched: bool = False,
    games: int | None = None,
    seed: int | None = None,
    max_steps: int | None = None,
    **rules: Value,
) -> Evaluation:
    """Judge `policy(observation, mask)`, which gives an action or a probability for each.

    With `batched`, it is given arrays of them, and gives an array. `games`, `seed` and `max_steps`
    matter only where the answer has to be simulated.
    """
    if rules.pop("players", 2) != 2:
        raise SetupError("evaluate judges a game for two. score_policy takes any number of players")
    episode = Episode(game, 2, max_steps, rules)
    if (counted := solver_for(episode.game, 2).measure.name) != "win":
        raise SetupError(
            f"In {episode.game.name}, best play counts {counted} and not wins. Use score_policy"
        )
    if not callable(policy):
        raise SetupError("The policy comes first, and is a function of an observation and a mask")
    games = None if games is None else whole("games", games, 1, 10**9)
    asker, solution = Asker(policy, episode.actions, batched), solved(episode.game, 2)
    note = "The game is not solved, so the expert is an estimate too."
    if solution.exact:
        with suppress(CannotListError, ShapeError):
            return _exactly(solution, episode, asker)
        note = "The game's positions cannot be listed."
    notes = filter(None, (note, chance_note(episode.game, 2, ["expert"])))
    return replace(_by_playing(episode, asker, games, seed), note=" ".join(notes))


def _exactly(solution: AnySolution, episode: Episode, asker: Asker) -> Evaluation:
    if (ends := solution.race_ends()) is None:
        win, worst, costly = listed_findings(solution, episode, asker)
    else:
        win, worst, costly = race_findings(race_of(episode.game, 2), ends, episode, asker)
    best = solution.values(episode.game.start(2))
    return Evaluation(
        tuple(np.clip(win, 0, 1).tolist()),
        tuple(np.clip(worst, 0, 1).tolist()),
        max(0.0, float(np.mean(best - worst))),
        exact=True,
        costliest=tuple(sorted(costly, key=lambda each: -each.loss)[:LISTED]),
    )


def _by_playing(episode: Episode, asker: Asker, games: int | None, seed: int | None) -> Evaluation:
    settings: dict[str, Any] = {"game": episode.game, "players": 2, "opponent": "expert"}
    random, shares = np.random.default_rng(seed), []
    native_games = games or _native_games(episode.game)
    for seat in range(2):
        settings |= {"seat": seat, "max_steps": episode.max_steps}
        single = gym_env(**settings)
        if env := native_env(single, min(_NATIVE_LANES, games or native_games)):
            games = games or native_games
        else:
            games = games or (_PLAIN_GAMES if episode.game.has_dice else _GAMES_WITHOUT_DICE)
            env = wrapped_env(single, min(_PLAIN_LANES, games))
        shares.append(_shares(env, asker, games, random))
    found = [wilson(len(each), each.sum(), float(each @ each)) for each in shares]
    win = tuple(float(each.mean()) for each in shares)
    margins = (max(w - each.low, each.high - w) for w, each in zip(win, found, strict=True))
    return Evaluation(win, margin_of_error=float(max(margins)), games=games)


def _native_games(game: AnyGame) -> int:
    """In a long race the same scores seldom come again, and the expert is asked about each."""
    goal = race_shape(game, 2).goal if looks_like_race(game, 2) else 0
    return round(_NATIVE_GAMES * (_USUAL_GOAL / max(goal, _USUAL_GOAL)) ** 2)


def _shares(env: Any, asker: Asker, games: int, random: np.random.Generator) -> Array:
    """Each lane plays a fixed number of games, or the short ones would count too often."""
    left = (games + np.arange(env.num_envs)) // env.num_envs
    (seen, info), shares = env.reset(seed=int(random.integers(1 << 31))), []
    restarts = np.zeros(env.num_envs, bool)
    while left.any():
        # A lane that has played its games goes on with its first open action.
        asked, actions = (left > 0) & ~restarts, info["action_mask"].argmax(axis=1)
        chances = asker.chances(seen[asked], info["action_mask"][asked]).cumsum(axis=1)
        actions[asked] = (chances > random.random((len(chances), 1)) * chances[:, -1:]).argmax(
            axis=1
        )
        seen, rewards, over, cut_off, info = env.step(actions)
        restarts = over | cut_off
        shares.append(np.where(cut_off, 0.5, rewards)[restarts & (left > 0)])
        left -= restarts & (left > 0)
    return np.concatenate(shares)
