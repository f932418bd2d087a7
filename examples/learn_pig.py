"""Teach an agent Pig by Q-learning, and plot how its distance from perfect play falls.

python examples/learn_pig.py learning.png
"""

import argparse

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from pubdice.rl import gym_env, score_policy

GOAL = 20
EXPLORING = 0.2


class Agent:
    """A table of what rolling and holding are worth, by both scores and the points at stake."""

    def __init__(self) -> None:
        self.worth = np.full((GOAL + 1, GOAL + 1, GOAL + 1, 2), 0.5)
        self.tries = np.zeros_like(self.worth)

    def __call__(self, observation: NDArray[np.float32], mask: NDArray[np.int8]) -> int:
        return int(np.where(mask, self.worth[position(observation)], -1).argmax())

    def learn(self, observation: NDArray[np.float32], action: int, target: float) -> None:
        at = (*position(observation), action)
        self.tries[at] += 1
        self.worth[at] += (target - self.worth[at]) / self.tries[at] ** 0.8


def position(observation: NDArray[np.float32]) -> tuple[int, ...]:
    return tuple(round(share * GOAL) for share in observation[:3].tolist())


def train(games: int) -> dict[int, float]:
    """What the agent gives away for each decision, after more and more games."""
    env, agent, random = gym_env("pig", goal=GOAL), Agent(), np.random.default_rng(1)
    checks = set(np.geomspace(100, games, 12).round().astype(int))
    losses = {}
    env.reset(seed=1)
    for played in range(1, games + 1):
        (seen, info), done = env.reset(), False
        while not done:
            mask = info["action_mask"]
            exploring = mask.all() and random.random() < EXPLORING
            action = int(random.integers(2)) if exploring else agent(seen, mask)
            after, reward, over, cut_off, info = env.step(action)
            ahead = 0 if over else agent.worth[position(after)][info["action_mask"] == 1].max()
            agent.learn(seen, action, reward + ahead)
            seen, done = after, over or cut_off
        if played in checks:
            score = score_policy(agent, "pig", goal=GOAL, games=400, seed=2, seat=0, max_steps=200)
            losses[played] = score.loss
            print(f"After {played:,} games: {score}")
    return losses


def plot(losses: dict[int, float], file: str) -> None:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.semilogx(list(losses), [100 * loss for loss in losses.values()], marker="o")
    axes.set(title=f"Q-learning closes in on perfect play at Pig to {GOAL}", ylim=(0, None))
    axes.set(xlabel="Games of practice", ylabel="Chance to win given away for each decision (%)")
    figure.savefig(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default="learning.png")
    parser.add_argument("--games", type=int, default=80_000)
    arguments = parser.parse_args()
    plot(train(arguments.games), arguments.file)
