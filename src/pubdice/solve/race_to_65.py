"""Race to 65: forced wins and losses, with their lengths, and an expert who sets traps."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np

from pubdice.games.race_to_65 import CALL, TILES, TRAY, RaceState, RaceTo65, tile_of
from pubdice.games.tiles import flips_needed
from pubdice.move import Move
from pubdice.solve import race_tables
from pubdice.solve.position import Position
from pubdice.solve.race_tables import NO_LOCK, look_up, swapped
from pubdice.solve.solution import Array, Arrays, Doubt, Opening, Solution, Table

_SURE = 10_000
"""A merit is this less the turns to go for a win, the reverse for a loss, and 0 for a draw."""
_BARRED = -2 * _SURE
_TILES = np.arange(2 * TILES)
_BITS = 1 << _TILES
_THEIRS = (_TILES >= TILES).astype(int)
_TRAPS_WEIGHED = 12


class Race(Solution[RaceState]):
    needs = ("pubdice.solve.race_kernel",)

    def __init__(self, game: RaceTo65, players: int) -> None:
        super().__init__(game, players)
        if game.lock == "last-turn":
            method = "this turn under its true locks, and later turns as if lock were last-flip"
            self.doubt = Doubt(method, 1.0)
        self._merits = lru_cache(maxsize=256)(self._flip_merits)

    def identity(self) -> Hashable:
        return type(self).__name__, self.game.goal, self.game.opponent_flips

    def solve(self) -> Arrays:
        return race_tables.solve_last_flip(self.game.goal, self.game.opponent_flips)

    def stand_in(self) -> Solution[RaceState]:
        self.doubt = Doubt("a search of this turn alone", 1.0)
        return self

    def for_odds(self) -> Solution[RaceState]:
        return LastTurn(self.game, self.players) if self.game.lock == "last-turn" else self

    # Merits, for the mover, whose tray comes first.

    @cached_property
    def _needs(self) -> Array:
        return np.array(flips_needed(self.game.goal))

    def _turns_left(self, state: RaceState) -> int:
        return _SURE if self.game.turn_limit == "none" else int(self.game.turn_limit - state.turns)

    def _settled(self, positions: Array, otherwise: Array) -> Array:
        """Whoever is on target during the mover's turn has won in it."""
        theirs = np.where(self._needs[positions >> TILES], otherwise, -_SURE)
        return np.where(self._needs[positions & TRAY], theirs, _SURE - 1)

    def _second_flips(self, positions: Array, firsts: Array, barred: int, left: int) -> Array:
        """`[first, second]`: the merit of each way to end the turn, from after its first flip."""
        ends = positions[:, None] ^ _BITS
        locks = np.broadcast_to((_TILES + TILES) % (2 * TILES), ends.shape)
        later = look_up(self.stored, np.array(swapped(ends)), locks)
        merit = self._settled(ends, _merit_of(later + (later > 0), left))
        both_on = self._needs[ends & TRAY] + self._needs[ends >> TILES] == 0
        merit[both_on] = -_SURE if left > 1 else 0  # The rival is the mover by then.
        in_reach = _THEIRS[firsts, None] + _THEIRS <= self.game.opponent_flips
        allowed = in_reach & (firsts[:, None] != _TILES) & (barred & _BITS == 0)
        return np.where(allowed, merit, _BARRED)

    def _turn_merits(self, down: int, locked: int, left: int) -> tuple[Array, Array]:
        """The merits of a whole turn's first flips, and of its pairs of flips."""
        still_locked = locked if self.game.lock == "last-turn" else 0
        pairs = self._second_flips(down ^ _BITS, _TILES, still_locked, left)
        allowed = (locked & _BITS == 0) & (self.game.opponent_flips >= _THEIRS)
        return np.where(allowed, self._settled(down ^ _BITS, pairs.max(axis=1)), _BARRED), pairs

    def _flip_merits(self, state: RaceState) -> tuple[Array, Array]:
        """The merit of flipping each tile, and of each pair of flips that the turn can have."""
        down, barred, first = (
            _facing(state, tiles) for tiles in (state.down, self.game.barred(state), state.first)
        )
        if not first:
            return self._turn_merits(down, barred, self._turns_left(state))
        firsts = np.array([first.bit_length() - 1])
        pairs = self._second_flips(np.array([down]), firsts, barred, self._turns_left(state))
        return pairs[0], pairs

    def _merit(self, state: RaceState, move: Move | None = None) -> int:
        assert state.turn is not None
        if move == CALL:
            return _SURE - 1
        if move:
            return int(self._merits(state)[0][tile_of(move, 0).bit_length() - 1])
        down = np.array(_facing(state, state.down))
        return int(self._settled(down, self._merits(state)[0].max()))

    # What they mean.

    def running(self, state: RaceState) -> Array:
        return _shares(self._merit(state), state.turn)

    def after_move(self, state: RaceState, seat: int, move: Move) -> Array:
        return _shares(self._merit(state, move), seat)

    def best_moves(self, state: RaceState, seat: int) -> list[Move]:
        """The quickest wins, or the slowest losses."""
        moves = self.game.sensible(state, seat)
        if not moves or moves[0] == CALL:
            return list(moves[:1])
        merits = self._merits(state)[0].tolist()
        return [move for move in moves if merits[tile_of(move, 0).bit_length() - 1] == max(merits)]

    def turns_to_win(self, state: RaceState, seat: int) -> Mapping[Move | None, int | None]:
        moves = (None, *self.game.sensible(state, seat))
        return {move: _winners_turns(self._merit(state, move)) for move in moves}

    def policy(self, state: RaceState, seat: int) -> Sequence[Move]:
        best = self.best_moves(state, seat)
        if len(best) < 2:
            return best
        if merit := self._merit(state, best[0]):
            # Of equally quick wins, reaching the target with the first flip leaves least to chance.
            now = [m for m in best if self.game.on_target(self.game.after(state, seat, m), seat)]
            return now if merit > 0 and now else best
        traps = self._traps(state)
        return [move for move in best if tile_of(move, 0).bit_length() - 1 in traps]

    def _traps(self, state: RaceState) -> set[int]:
        """In a drawn position, the flips that leave the rival the most ways to go wrong.

        Only the turns that come nearest the target are weighed. Any that is nearly the best will
        do, so that the same position need not get the same answer.
        """
        merits, pairs = self._merits(state)
        firsts, seconds = np.nonzero((pairs == 0) & (True if state.first else merits[:, None] == 0))
        ends = _facing(state, state.down) ^ _BITS[seconds] ^ (0 if state.first else _BITS[firsts])
        nearness = 2 * self._needs[ends & TRAY] - np.minimum(self._needs[ends >> TILES], 4)
        shuffle = (ends * 2654435761 + seconds >> 8) % 97
        weighed = np.lexsort((shuffle, nearness))[:_TRAPS_WEIGHED]
        left = self._turns_left(state) - 1
        slips = np.array([self._slips(ends[at], seconds[at], left) for at in weighed])
        return set(
            (seconds if state.first else firsts)[weighed[slips >= 0.9 * slips.max()]].tolist()
        )

    def _slips(self, end: int, last: int, left: int) -> float:
        """The share of the rival's replies that lose."""
        firsts, pairs = self._turn_merits(int(swapped(end)), int(swapped(1 << last)), left)
        replies = pairs[(firsts != _BARRED)[:, None] & (pairs != _BARRED)]
        return float((replies < 0).mean())

    # The game as a whole.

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
            merit = self._settled(positions, _merit_of(ahead, limit))
            win[own] = (1 + np.sign(merit)) / 2
            turns[own] = np.where(merit, (_SURE + 1 - abs(merit)) // 2, np.nan)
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
        return int(_merit_of(self.stored["opening"], self._turns_left(self.game.start(2))))


def solver(game: RaceTo65, players: int) -> Solution[RaceState]:
    return Race(game, players)


def position(game: RaceTo65, at: Position) -> RaceState:
    """Everything is seen from the mover's side, who sits first."""
    game.check_seats(at.players or 2)
    at.players = 2
    down, locked, first = (
        at.tiles(f"{what}own", TILES) | at.tiles(f"{what}opponent", TILES) << TILES
        for what in ("", "locked_", "first_")
    )
    most = 2 if game.lock == "last-turn" else 1
    at.require(locked.bit_count() <= most, f"{game.lock} locks at most {most} of the tiles")
    at.require(first.bit_count() <= 1 and not first & locked, "a first flip is one unlocked tile")
    at.require(game.opponent_flips or first <= TRAY, "no flip may be on the other tray")
    turn = (
        1 if game.turn_limit == "none" else at.number("turn", range(1, int(game.turn_limit) + 1), 1)
    )
    return RaceState(0, down, locked, first, first, turns=turn - 1)


def _facing(state: RaceState, tiles: int) -> int:
    return int(swapped(tiles)) if state.turn else tiles


def _merit_of(turns: Array, left: int) -> Array:
    """The merit of a result. One that comes after the turn limit is a draw."""
    return np.where((turns > 0) & (turns <= left), np.where(turns % 2, 1, -1) * (_SURE - turns), 0)


def _shares(merit: int, mover: int | None) -> Array:
    share = (1 + np.sign(merit)) / 2
    return np.array([1 - share, share] if mover else [share, 1 - share])


def _winners_turns(merit: int) -> int | None:
    return (_SURE + 1 - abs(merit)) // 2 if merit else None
