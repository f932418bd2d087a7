"""Entries about a league's terms, seasons and games."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from pubdice.core.catalogue.finding import make_game
from pubdice.core.game import recorded_rules
from pubdice.core.i18n.messages import Later, in_turn, tr_later, trn_later
from pubdice.core.i18n.move_words import spoken
from pubdice.core.i18n.words import in_a_row
from pubdice.core.sheets.sheet import DICE
from pubdice.evening.entries.playing import configure
from pubdice.evening.entries.seating import join
from pubdice.evening.league.chalkboard import entries_by_seat
from pubdice.evening.league.points import finishes, status
from pubdice.evening.league.seasons import League, Season
from pubdice.evening.log import Data
from pubdice.evening.play.correction import Origin
from pubdice.evening.play.table_sheet import TableSheet
from pubdice.evening.results.standings import excluding, including
from pubdice.evening.table import Table


def set_terms(table: Table, data: Data, at: int) -> Later | None:
    new = Season(data["name"], make_game(data["game"], data["rules"]), data["best"])
    old, host = table.league.season if table.league else None, table.people.host_as_subject
    league = table.league = table.league or table.ended_league or League(data["id"], (new,))
    league.seasons = (*league.seasons[:-1], new._replace(after=league.season.after))
    table.recounts += 1
    # Placed now, since this entry is applied where it holds nobody up.
    for play in table.plays[league.season.after :] if not old or old.game != new.game else ():
        if status(play, new) == "counts":
            finishes(play)
    if old is None:
        told = [tr_later("{host} started the league {name}.", host=host, name=new.name)]
    else:
        told = [*_changes(old, new, host)]
    return _with_settings(table, data, at, [league.noted(at, each) for each in told])


def _changes(old: Season, new: Season, host: Later | str) -> Iterator[Later]:
    if new.name != old.name:
        yield tr_later("{host} renamed the league to {name}.", host=host, name=new.name)
    if new.game != old.game:
        yield tr_later("{host} changed the league's game or its rules.", host=host)
    if new.best and new.best != old.best:
        yield trn_later(
            "{host} made each player's best game count.",
            "{host} made each player's best {count} games count.",
            new.best,
            host=host,
        )
    elif new.best != old.best:
        yield tr_later("{host} made every game count.", host=host)


def end(table: Table, data: Data, at: int) -> Later | None:
    """Its seasons and links are put by, in case that was a slip."""
    league = _league(table)
    league.claims = {}
    table.league, table.ended_league = None, league
    told = tr_later("{host} ended the league.", host=table.people.host_as_subject)
    return _with_settings(table, data, at, [league.noted(at, told)])


def _with_settings(table: Table, data: Data, at: int, told: list[Later]) -> Later | None:
    """One request may change the league and the table's settings."""
    more = configure(table, data.get("settings", {}), at)
    return in_turn([*told, more] if more else told)


def new_season(table: Table, data: Data, at: int) -> Later:
    league, host = _league(table), table.people.host_as_subject
    league.seasons += (league.season._replace(name=data["name"], after=data["after"]),)
    table.recounts += 1
    told = tr_later("{host} started season {number}.", host=host, number=len(league.seasons))
    return league.noted(at, told)


def reopen_season(table: Table, data: Data, at: int) -> Later:
    league, host = _league(table), table.people.host_as_subject
    league.seasons = league.seasons[:-1]
    last = len(league.seasons)
    league.changes = [each._replace(season=min(each.season, last)) for each in league.changes]
    table.recounts += 1
    return league.noted(
        at, tr_later("{host} went back to season {number}.", host=host, number=last)
    )


def mark(table: Table, data: Data, at: int) -> Later:
    number = data["number"]
    with _recounting(table, number):
        table.numbered(number).mark = data["mark"]
    places = {"host": table.people.host_as_subject, "number": number}
    told = {
        "friendly": tr_later("{host} made game {number} a friendly.", **places),
        "struck": tr_later("{host} struck out game {number}.", **places),
        None: tr_later("{host} let game {number} count again.", **places),
    }
    return _league(table).noted(at, told[data["mark"]], number)


def note_late_change(table: Table, told: Later, at: int) -> None:
    """Players can change the last game until the next begins, perhaps when all have gone home."""
    if table.league and table.current.seats:
        number = table.current.number
        which = tr_later("Game {number} was changed after its end.", number=number)
        table.league.noted(at, in_turn([which, told]) or told, number)


def mend(table: Table, data: Data, at: int) -> Later | None:
    """The entry has all of the sheet's moves, and perhaps somebody who is `added` to it."""
    number, added = data["number"], data.get("added", {})
    if "person" in added:
        join(table, added["person"], at)
    old = table.numbered(number)
    seats = [*old.seats, added["id"]] if added else old.seats
    names = [*old.match.players, *map(table.people.name, seats[len(old.seats) :])]
    setup: Data = {"game": old.game.id, "rules": recorded_rules(old.game), "dice": DICE}
    setup |= {"players": names, "seats": seats, "stake": old.stake, "waiting": []}
    setup["moves"] = data["moves"]
    new = TableSheet(number, setup, old.started_at, table.host_settings)
    new.mark, new.origins = old.mark, (old.origins[:1] or [Origin.ENTERED]) * len(new.history)
    with _recounting(table, number):
        table.plays[number - 1] = new
    table.replayed += len(new.history)
    before, places = entries_by_seat(old), {"host": table.people.host_as_subject, "number": number}
    told = [
        _mended(before[seat] if seat < len(before) else None, now, {**places, "name": names[seat]})
        for seat, now in enumerate(entries_by_seat(new))
        if before[seat : seat + 1] != [now]
    ]
    return in_turn([_league(table).noted(at, each, number) for each in told])


def _mended(was: Sequence[str] | None, now: Sequence[str], places: Data) -> Later:
    right = Later(partial(_in_words, now))
    if was is None:
        return tr_later(
            '{host} added {name} to game {number}, with "{right}".', right=right, **places
        )
    return tr_later(
        '{host} corrected game {number}: {name}\'s "{wrong}" is now "{right}".',
        wrong=Later(partial(_in_words, was)),
        right=right,
        **places,
    )


def _in_words(entries: Sequence[str]) -> str:
    return in_a_row(map(spoken, entries)) or "–"


@contextmanager
def _recounting(table: Table, number: int) -> Iterator[None]:
    """Round a change to one game, so that the standings follow without going over the rest."""
    is_earlier = number < len(table.plays)
    if is_earlier:
        table.earlier = excluding(table.earlier, table.numbered(number))
    yield
    if is_earlier:
        table.earlier = including(table.earlier, table.numbered(number))
    table.recounts += 1


def _league(table: Table) -> League:
    assert table.league
    return table.league
