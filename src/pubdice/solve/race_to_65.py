"""Race to 65: forced wins and losses, with their lengths, and an expert who sets traps."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache, cached_property, lru_cache

import numpy as np

from pubdice.core.move import Move
from pubdice.games.race_to_65.rules import CALL, TILES, TRAY, RaceState, RaceTo65, tile_of
from pubdice.solve import race_tables
from pubdice.solve.position import Position
from pubdice.solve.race_search import SURE, Search, Turn, merit_of
from pubdice.solve.race_tables import NO_LOCK, look_up, swapped
from pubdice.solve.solution import Array, Arrays, Doubt, Opening, Solution, Table


class Race(Solution[RaceState]):
    needs = ("pubdice.solve.race_kernel",)

    def __init__(self, game: RaceTo65, players: int) -> None:
        super().__init__(game, players)
        if game.lock == "last-turn":
            method = (
                "wins in this turn and the next under their true locks, later ones as last-flip"
            )
            self.doubt = Doubt(method, 1.0)
        self._turn = lru_cache(maxsize=256)(self._searched)
        self._traps = lru_cache(maxsize=1 << 14)(self._find_traps)

    def identity(self) -> Hashable:
        return type(self).__name__, self.game.goal, self.game.opponent_flips

    def solve(self) -> Arrays:
        return race_tables.solve_last_flip(self.game.goal, self.game.opponent_flips)

    def stand_in(self) -> Solution[RaceState]:
        self.doubt = Doubt("a search of this turn alone", 1.0)
        return self

    def for_odds(self) -> Solution[RaceState]:
        return LastTurn(self.game, self.players) if self.game.lock == "last-turn" else self

    @cached_property
    def search(self) -> Search:
        return Search(self.game, self.stored)

    def _turns_left(self, state: RaceState) -> int:
        return SURE if self.game.turn_limit == "none" else int(self.game.turn_limit - state.turns)

    def _searched(self, state: RaceState) -> tuple[Turn, list[int]]:
        """The rest of the turn, and the merit of flipping each tile next."""
        down, barred = _facing(state, state.down), _facing(state, self.game.barred(state))
        if not state.first:
            turn = self.search.whole_turn(down, barred, self._turns_left(state))
            return turn, turn.firsts.tolist()
        first = np.array([int(_facing(state, state.first)).bit_length() - 1])
        turn = self.search.second_flips(down[None], first, barred, self._turns_left(state))
        return turn, turn.pairs[0].tolist()

    def _merit(self, state: RaceState, move: Move | None = None) -> int:
        """For the mover: a move's merit, or the position's."""
        if move:
            return SURE - 1 if move == CALL else self._turn(state)[1][_tile(move)]
        best = np.array(max(self._turn(state)[1]))
        return int(self.search.settled(_facing(state, state.down), best))

    def running(self, state: RaceState) -> Array:
        return _shares(self._merit(state), state.turn)

    def after_move(self, state: RaceState, seat: int, move: Move) -> Array:
        return _shares(self._merit(state, move), seat)

    def best_moves(self, state: RaceState, seat: int) -> list[Move]:
        """The quickest wins, or the slowest losses."""
        moves = self.game.sensible(state, seat)
        if not moves or moves[0] == CALL:
            return list(moves[:1])
        best = max(merits := self._turn(state)[1])
        return [move for move in moves if merits[_tile(move)] == best]

    def turns_to_win(self, state: RaceState, seat: int) -> Mapping[Move | None, int | None]:
        moves = (None, *self.game.sensible(state, seat))
        return {move: _winners_turns(self._merit(state, move)) for move in moves}

    def policy(self, state: RaceState, seat: int) -> Sequence[Move]:
        best = self.best_moves(state, seat)
        if len(best) < 2:
            return best
        if -SURE < self._merit(state, best[0]) <= 0:
            traps = self._traps(state)
            return [move for move in best if _tile(move) in traps]
        # Of equally quick wins, one that needs only this flip leaves least to the clock.
        now = [m for m in best if self.game.on_target(self.game.after(state, seat, m), seat)]
        return now or best

    def _find_traps(self, state: RaceState) -> list[int]:
        firsts, seconds = self.search.traps(self._turn(state)[0], self._turns_left(state))
        return list(map(int, seconds if state.first else firsts))

    def _opening_merit(self) -> int:
        return self._merit(self.game.start(2))

    def opening(self) -> Opening:
        limit = self._turns_left(self.game.start(2))
        counts = [0, 0, *self.stored["counts"].tolist()[:limit]]
        won, lost, merit = max(counts[::2]), max(counts[1::2]), self._opening_merit()
        figures = {
            "turns": _winners_turns(merit),
            "positions_won": won,
            "positions_lost": lost,
            "positions_drawn": int(self.stored["live"]) - won - lost,
        }
        verdict = f"The {'first' if merit > 0 else 'second'} player can force a win."
        note = verdict if merit else "Neither player can force a win: best play draws."
        return Opening(_shares(merit, 0), figures, shared=float(not merit), note=note)

    def tables(self) -> dict[str, Table]:
        if not self.exact:
            return super().tables()
        trays, limit = np.arange(TRAY + 1), self._turns_left(self.game.start(2))
        win, turns = np.empty((2, len(trays), len(trays)), np.float16)
        for own in trays:
            positions = own | trays << TILES
            ahead = look_up(self.stored, positions, np.array(NO_LOCK))
            merit = self.search.settled(positions, merit_of(ahead, limit))
            win[own] = (1 + np.sign(merit)) / 2
            turns[own] = np.where(merit, (SURE + 1 - abs(merit)) // 2, np.nan)
        axes = {"own": range(len(trays)), "opponent": range(len(trays))}
        return {"win": Table(win, axes), "turns": Table(turns, axes)}


class LastTurn(Race):
    """The opening and the counts under `last-turn`, and nothing more."""

    needs = ("pubdice.solve.race_last_turn_kernel",)
    slow = True

    def __init__(self, game: RaceTo65, players: int) -> None:
        super().__init__(game, players)
        self.doubt = None

    def solve(self) -> Arrays:
        return race_tables.solve_last_turn(self.game.goal, self.game.opponent_flips)

    def _opening_merit(self) -> int:
        return int(merit_of(self.stored["opening"], self._turns_left(self.game.start(2))))


def solver(game: RaceTo65, players: int) -> Solution[RaceState]:
    return Race(game, players)


def position(game: RaceTo65, at: Position) -> RaceState:
    """Everything is seen from the mover's side, who sits first."""
    game.check_seats(2 if at.players is None else at.players)
    down, locked, first = (
        at.tiles(f"{what}own", TILES) | at.tiles(f"{what}opponent", TILES) << TILES
        for what in ("", "locked_", "first_")
    )
    most = 2 if game.lock == "last-turn" else 1
    at.require(locked.bit_count() <= most, f"{game.lock} locks at most {most} of the tiles")
    at.require(first.bit_count() <= 1 and not first & locked, "a first flip is one unlocked tile")
    at.require(game.opponent_flips or first <= TRAY, "no flip may be on the other tray")
    limit = game.turn_limit
    turn = at.number("turn", range(1, limit + 1), 1) if isinstance(limit, int) else 1
    return RaceState(0, down, locked, first, first, turns=turn - 1)


def _facing(state: RaceState, tiles: int) -> Array:
    """A set of tiles, with the mover's tray first."""
    return np.array(swapped(tiles) if state.turn else tiles)


@cache
def _tile(flip: Move) -> int:
    return tile_of(flip, 0).bit_length() - 1


def _shares(merit: int, mover: int | None) -> Array:
    share = (1 + np.sign(merit)) / 2
    return np.array([1 - share, share] if mover else [share, 1 - share])


def _winners_turns(merit: int) -> int | None:
    return (SURE + 1 - abs(merit)) // 2 if merit else None
