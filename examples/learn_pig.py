"""Teach an agent Pig by fitted Q-iteration, and plot how its distance from perfect play falls.

python examples/learn_pig.py learning.png
"""

import argparse

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from pubdice.rl import gym_env, score_policy

GOAL = 30
EXPLORING = 0.15
Observation, Mask = NDArray[np.float32], NDArray[np.int8]


class Agent:
    """A table of what rolling and holding are worth, by both scores and the points at stake."""

    def __init__(self) -> None:
        self.worth = np.zeros(((GOAL + 1) ** 3, 2))
        self.memory: list[tuple[int, int, float, int, bool]] = []

    def __call__(self, seen: Observation, mask: Mask) -> int:
        return int(mask[1] and self.worth[position(seen)].argmax())

    def study(self) -> None:
        """Go over everything remembered, until each move is worth what followed it on average."""
        at, action, reward, after, over = map(np.array, zip(*self.memory, strict=True))
        entry = 2 * at + action
        tries = np.bincount(entry, minlength=self.worth.size)
        for _ in range(50):
            followed = np.where(over, reward, self.worth.max(axis=1)[after])
            total = np.bincount(entry, followed, self.worth.size)
            # One imagined win keeps a move that was seldom tried worth trying.
            self.worth = ((total + 1) / (tries + 1)).reshape(-1, 2)
            self.worth[:: GOAL + 1, 1] = 0  # There is nothing to hold before the first throw.


def position(seen: Observation) -> int:
    mine, theirs, points = (round(share * GOAL) for share in seen[:3].tolist())
    return (mine * (GOAL + 1) + theirs) * (GOAL + 1) + min(points, GOAL - mine)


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
            exploring = mask[1] and random.random() < EXPLORING
            action = int(random.integers(2)) if exploring else agent(seen, mask)
            after, reward, over, cut_off, info = env.step(action)
            agent.memory.append((position(seen), action, reward, position(after), over))
            seen, done = after, over or cut_off
        if played in checks:
            agent.study()
            score = score_policy(agent, "pig", goal=GOAL, games=200, seed=2, seat=0)
            losses[played] = score.loss
            print(f"After {played:,} games: {score}")
    return losses


def plot(losses: dict[int, float], file: str) -> None:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.semilogx(list(losses), [100 * loss for loss in losses.values()], marker="o")
    axes.set(title=f"An agent closes in on perfect play at Pig to {GOAL}", ylim=(0, None))
    axes.set(xlabel="Games of practice", ylabel="Chance to win given away for each decision (%)")
    figure.savefig(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default="learning.png")
    parser.add_argument("--games", type=int, default=10_000)
    arguments = parser.parse_args()
    plot(train(arguments.games), arguments.file)
