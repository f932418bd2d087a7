"""The host's requests about a league's games, in any week: marking one, and mending its sheet."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence

from pubdice.core.errors import IllegalMoveError, SetupError
from pubdice.core.i18n.messages import tr
from pubdice.core.i18n.move_words import spoken
from pubdice.core.i18n.words import listed, quoted
from pubdice.core.match import Match
from pubdice.core.move import Move
from pubdice.core.names import clean_name, name_key
from pubdice.evening.log import Data
from pubdice.evening.play.table_game import Mark, TableGame
from pubdice.evening.play.table_sheet import TableSheet
from pubdice.evening.refusals import ConflictError
from pubdice.evening.requests.league import hosts_league
from pubdice.evening.requests.request import NOTHING, Decision, Request
from pubdice.evening.requests.sheets import late_arrival
from pubdice.evening.table import Table

_Entered = tuple[int, Move]
_MOST_ENTRIES = 1_000


def mark(request: Request, number: int, mark: Mark | None) -> Decision:
    """A friendly gives no points. A game that is struck out has no winner or stake either."""
    hosts_league(request)
    play = request.table.numbered(number)
    if not play.seats:
        raise ConflictError(tr("A record that was only watched. It does not count."))
    if play.mark == "struck" != mark:
        _check_merged_are_absent(request.table, play, play.match, range(len(play.seats)))
    return NOTHING if mark == play.mark else Decision("mark", {"number": number, "mark": mark})


def mend(
    request: Request, number: int, entries: Mapping[str, Sequence[str]], adds: str | None = None
) -> Decision:
    """Give some players of a finished sheet these entries for the ones that they had.

    One of them may have been forgotten, and gets a row. Whoever `adds` names must be that one,
    so that a namesake's entries are not lost. The sheet must still be finished.
    """
    hosts_league(request)
    table = request.table
    sheet = table.numbered(number)
    if not (isinstance(sheet, TableSheet) and sheet.seats) or sheet.game.knockout:
        raise ConflictError(tr("Game {number} is not a score sheet", number=number))
    if not sheet.match.over:
        raise ConflictError(tr("Game {number} has no result", number=number))
    names = list(sheet.match.players)
    # A sheet may still have a name that was merged away. It gives way to whoever has that now.
    people = table.people
    seated = sorted(enumerate(sheet.seats), key=lambda each: each[1] not in people.merged)
    seats = {name_key(people.name(person)): seat for seat, person in seated}
    if adds and (row := seats.get(name_key(clean_name(adds)))) is not None:
        raise ConflictError(
            tr("{name} is on the sheet already", name=people.name(sheet.seats[row]))
        )
    data: Data = {"number": number}
    rows: dict[int, Sequence[str]] = {}
    for typed, own in entries.items():
        if (seat := seats.get(name_key(name := clean_name(typed)))) is None:
            if "added" in data:
                raise SetupError(tr("Add one player at a time"))
            data["added"], seat = late_arrival(table, sheet, name), len(names)
            person = data["added"]
            names.append(name if "person" in person else people.name(person["id"]))
        rows[seat] = own
    match = Match(sheet.game, names)
    moves = _played_out(match, _replaced(sheet.match, _read(match, rows)))
    _check_merged_are_absent(table, sheet, match, rows)
    if "added" not in data and moves == [(step.seat, step.move) for step in sheet.history]:
        return NOTHING
    return Decision("mend-game", {**data, "moves": [(seat, str(move)) for seat, move in moves]})


def _check_merged_are_absent(
    table: Table, play: TableGame, match: Match, seats: Container[int]
) -> None:
    """A result would give them back a row, which nobody could merge again."""
    absent = match.game.absent(match.state)
    for seat, person in enumerate(play.seats):
        if person in table.people.merged and seat in seats and seat not in absent:
            raise ConflictError(
                tr(
                    "{name} has been merged with another player of game {number}, and so can have"
                    " no result in it",
                    name=table.people.name(person),
                    number=play.number,
                )
            )


def _read(blank: Match, rows: Mapping[int, Sequence[str]]) -> dict[int, list[Move]]:
    if sum(map(len, rows.values())) > _MOST_ENTRIES:
        raise SetupError(tr("Mend at most {most} entries at a time", most=_MOST_ENTRIES))
    return {seat: [blank.check(typed, player=seat) for typed in own] for seat, own in rows.items()}


def _replaced(match: Match, rows: Mapping[int, Sequence[Move]]) -> list[_Entered]:
    """Each new entry takes an old one's place, and any more go at the end."""
    entered, used = [], Counter[int]()
    for seat, move, *_ in match.history:
        own = rows[seat][used[seat] : used[seat] + 1] if seat in rows else [move]
        entered += [(seat, each) for each in own]
        used[seat] += 1
    return entered + [(seat, move) for seat, own in rows.items() for move in own[used[seat] :]]


def _played_out(match: Match, entered: list[_Entered]) -> list[_Entered]:
    """Play all the entries, in their order as far as the rules allow that."""
    while entered:
        if (index := _next_that_fits(match, entered)) is None:
            seat, move = entered[0]
            raise IllegalMoveError(
                tr(
                    "{name} would have no turn left for {move}",
                    name=match.players[seat],
                    move=quoted(spoken(move)),
                )
            )
        seat, move = entered.pop(index)
        match.play(move, player=seat)
    if not match.over:
        raise IllegalMoveError(
            tr("The sheet would still be waiting for {names}", names=listed(match.to_play))
        )
    return [(step.seat, step.move) for step in match.history]


def _next_that_fits(match: Match, entered: Sequence[_Entered]) -> int | None:
    """An entry that would end the sheet waits for the others, as a `won` does."""
    game, state, passed = match.game, match.state, set()
    ending = None
    for index, (seat, move) in enumerate(entered):
        if seat not in passed and seat in game.to_play(state):
            if game.after(state, seat, move).turn is not None:
                return index
            ending = index if ending is None else ending
        passed.add(seat)
    return ending
