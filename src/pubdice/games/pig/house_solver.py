"""Pig under house rules: exact for one or two players, as a race to a goal."""

from collections.abc import Sequence

import numpy as np

from pubdice.core.move import Move
from pubdice.games.pig.house_sweeps import settle_by_sweeps
from pubdice.games.pig.rules import Pig, PigState
from pubdice.solve import phone
from pubdice.solve.goal_race import GoalRace, LoneGoalRace, is_small_enough
from pubdice.solve.goal_race_turn import Fate, race_turn
from pubdice.solve.phone import Cost
from pubdice.solve.solution import Array, Arrays, Opening, Solution, ValueTable


class HouseDuel(GoalRace[PigState]):
    def phone_cost(self) -> Cost:
        seconds = {"one-die": 3, "big": 4, "two-dice": 10}[self.game.throw]
        return Cost(seconds * (self.game.goal / 100) ** 4, 10)

    def _settle(self, ends: Array) -> float:
        return settle_by_sweeps(self.turn, ends) if phone.IS_PHONE else super()._settle(ends)

    def warm_up(self) -> None:
        super().warm_up()
        LoneGoalRace(self.game, 1).warm_up()

    def solve(self) -> Arrays:
        return {**super().solve(), "alone": LoneGoalRace(self.game, 1).solve()["ends"]}

    def opening(self) -> Opening:
        ends = self.stored.get("alone", self.stored["ends"])
        return super().opening()._replace(figures={"expected_turns": float(-1 - ends[0, 0, 0])})

    def best_moves(self, state: PigState, seat: int) -> list[Move]:
        # However slim a throw's chance, it beats holding on a score that has lost.
        if seat == state.turn and state.scores[seat] + state.points < self.game.to_beat(state):
            return [self.game.roll]
        return super().best_moves(state, seat)

    def holds_by_rival(self, score: int, seat: int = 0) -> Array:
        """`[rival, points]`: whether to hold. Past its end, the mover holds."""
        holds: Array = self.moves_by_rival(seat, score) == 0
        holds[:, 0] = False
        return holds

    def tables(self) -> dict[str, ValueTable]:
        tables = super().tables()
        values, axes = next(iter(tables.values()))
        seats: Sequence[int] = axes.get("seat", [0])
        hold_at = [
            self.holds_by_rival(score, seat).argmax(axis=1)
            for seat in seats
            for score in axes["score"]
        ]
        return {**tables, "hold_at": ValueTable(np.reshape(hold_at, values.shape), axes)}


class HouseAlone(HouseDuel, LoneGoalRace[PigState]):
    def phone_cost(self) -> Cost:
        sweeps = 10 if self.turn.has(Fate.WIPE) else 1
        outcomes = len(self.turn.table.chances)
        return Cost(6e-6 * self.game.goal**2 / 2 * outcomes * sweeps)

    warm_up, solve = LoneGoalRace.warm_up, LoneGoalRace.solve


def solver(game: Pig, players: int) -> Solution[PigState] | None:
    if players == 1:
        return HouseAlone(game, players)
    if players == 2 and is_small_enough(race_turn(game)):
        return HouseDuel(game, players)
    return None
