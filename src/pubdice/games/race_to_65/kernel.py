"""One turn of backward induction in Race to 65 under `last-flip`, on sets of positions as bits.

A position has 24 tiles, so a set is 2 MiB. The attacker's tray is tiles 0 to 11. A position is good
for its mover if it is won in time or, for the defender, not yet lost.

Before each flip one tile is barred, so 24 sets say where play is good. The speed is that of memory,
and a bar matters only where it is on the one flip that works, so ten sets are enough. Lay the tiles
out in 4 rows of 6, and keep for each row and column where play is good unless that flip is in it.
With a tile barred, play is good in its row's set and in its column's.
"""

from pubdice.games.race_to_65.bit_sets import WITHOUT
from pubdice.games.race_to_65.wide_words import (
    Rows,
    Word,
    exchanged,
    is_empty,
    load,
    rows_of,
    scratch,
    shifted,
    spread,
    store,
)
from pubdice.solve.cache.compiling import compiled
from pubdice.solve.solution import Array

ROWS, COLUMNS = 4, 6
LINES = ROWS + COLUMNS
WORDS = 1 << 24 - 9
TILE_WEIGHTS = (1, 2, 4, COLUMNS, 2 * COLUMNS)
"""What the first rows of `found` each add to a tile's number."""
_FIRST_NUMBER = len(TILE_WEIGHTS)
_SETS = "u8[:, ::1]"


@compiled(forceinline=True)
def _flipped(word: Word, tile: int) -> Word:
    """Tiles 0 to 5 pick a position's bit in its lane, 6 to 8 the lane, and the rest the word."""
    if tile < 6:
        low = spread(WITHOUT[tile])
        up, down = shifted(word, 1 << tile)
        return up & ~low | down & low
    if tile > 8:
        return word
    if tile == 6:
        return exchanged(word, 1)
    return exchanged(word, 2) if tile == 7 else exchanged(word, 4)


@compiled(forceinline=True)
def _works(sets: Rows, at: int, row: int, column: int, plain: int, invert: Word) -> Word:
    """Where flipping a tile leads into its sets. The rows in `plain` need no column's set."""
    tile = COLUMNS * row + column
    there = at ^ 1 << tile >> 9
    word = load(sets, row, there)
    if not plain >> row & 1:
        word = word | load(sets, ROWS + column, there)
    return _flipped(word, tile) ^ invert


@compiled(forceinline=True)
def _row_works(
    sets: Rows, at: int, row: int, plain: int, invert: Word, tally: tuple[Word, Word], seen: Rows
) -> tuple[Word, Word]:
    """Add a row's flips to where one works and two do. `seen` notes their rows and columns."""
    (one, two), in_row = tally, spread(0)
    for column in range(COLUMNS):
        works = _works(sets, at, row, column, plain, invert)
        one, two, in_row = one | works, two | one & works, in_row | works
        store(seen, 0, ROWS + column, load(seen, 0, ROWS + column) | works)
    store(seen, 0, row, in_row)
    return one, two


@compiled(forceinline=True)
def _tally(
    sets: Rows, at: int, rows: int, plain: int, invert: Word, seen: Rows
) -> tuple[Word, Word]:
    """Where at least one flip in these rows works, and where at least two do."""
    tally = spread(0), spread(0)
    for line in range(LINES):
        store(seen, 0, line, spread(0))
    # Written out, so that each row is compiled for its own tiles.
    if rows & 3:
        tally = _row_works(sets, at, 0, plain, invert, tally, seen)
        tally = _row_works(sets, at, 1, plain, invert, tally, seen)
    if rows & 12:
        tally = _row_works(sets, at, 2, plain, invert, tally, seen)
        tally = _row_works(sets, at, 3, plain, invert, tally, seen)
    return tally


@compiled(forceinline=True)
def _on_target(hits: Rows, at: int, mover: int) -> tuple[Word, Word]:
    """Where the mover's tray is on target, and where the other is."""
    attacker, defender = load(hits, 0, at & 7), load(hits, 1, at >> 3)
    return (defender, attacker) if mover else (attacker, defender)


@compiled(f"void({_SETS}, {_SETS}, {_SETS}, i8, i8)")
def second_flips(rivals: Array, halfway: Array, hits: Array, mover: int, reach: int) -> None:
    """From where the rival's turn starts well, find where the mover's first flip must lead.

    `hits` has the attacker's trays that are on target as bits, and the defender's as whole words.
    `reach` is the option `opponent_flips`.
    """
    own, seen = 3 << 2 * mover, scratch(LINES)
    for at in range(WORDS):
        one, two = _tally(
            rows_of(rivals), at, 15 if reach else own, 0 if reach else 15, spread(-1), seen
        )
        won, lost = _on_target(rows_of(hits), at, mover)
        for line in range(LINES):
            good = two | one & ~load(seen, 0, line)
            if reach < 2 and line < ROWS and line >> 1 != mover:
                if not reach:
                    continue
                # After a flip on the other tray, the second must be on one's own.
                good = load(seen, 0, line ^ 2) | load(seen, 0, line ^ 3)
            store(rows_of(halfway), line, at, won | ~lost & good)


@compiled(forceinline=True)
def _note(found: Rows, at: int, which: int, new: Word, turns: int) -> None:
    row = _FIRST_NUMBER + which
    while turns and not is_empty(new):
        if turns & 1:
            store(found, row, at, load(found, row, at) | new)
        row, turns = row + 2, turns >> 1


@compiled(forceinline=True)
def _note_tile(found: Rows, at: int, only_one: Word, seen: Rows) -> None:
    for bit in range(0 if is_empty(only_one) else _FIRST_NUMBER):
        first, lines, shift = (ROWS, COLUMNS, bit) if bit < 3 else (0, ROWS, bit - 3)
        having = load(found, bit, at)
        for line in range(lines):
            if line >> shift & 1:
                having = having | only_one & load(seen, 0, first + line)
        store(found, bit, at, having)


@compiled(f"b1({_SETS}, {_SETS}, {_SETS}, i8, i8, {_SETS}, {_SETS}, i8)")
def first_flips(
    halfway: Array,
    starts: Array,
    hits: Array,
    mover: int,
    reach: int,
    decided: Array,
    found: Array,
    turns: int,
) -> bool:
    """Find where the mover's turn starts well. Says whether that decided anything new.

    `decided` has where the attacker wins after the best first flip, and after the second best.
    Whatever joins them gets `turns` in `found`, whose rows are the best tile's bits, and then each
    bit of those two numbers in turn.
    """
    own, seen = 3 << 2 * mover, scratch(LINES)
    known, plain, news = rows_of(decided), 15 - own if reach < 2 else 0, False
    for at in range(WORDS):
        one, two = _tally(rows_of(halfway), at, 15 if reach else own, plain, spread(0), seen)
        won, lost = _on_target(rows_of(hits), at, mover)
        if reach:
            for line in range(LINES):
                store(rows_of(starts), line, at, ~lost & (won | two | one & ~load(seen, 0, line)))
        else:  # The rival's lock is on its own tray, and so out of the mover's reach.
            for row in range(2 - 2 * mover, 4 - 2 * mover):
                store(rows_of(starts), row, at, ~lost & (won | one))
        live, invert = ~(won | lost), spread(-mover)
        best, second = (one ^ invert) & live, (two ^ invert) & live
        new_best, new_second = best & ~load(known, 0, at), second & ~load(known, 1, at)
        new, only_one = new_best | new_second, one & ~two & (new_best | new_second)
        if not is_empty(new):
            news = True
            store(known, 0, at, best)
            store(known, 1, at, second)
            _note(rows_of(found), at, 0, new_best, turns)
            _note(rows_of(found), at, 1, new_second, turns)
            _note_tile(rows_of(found), at, only_one, seen)
    return news
