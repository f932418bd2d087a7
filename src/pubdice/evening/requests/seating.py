"""Requests about people: opening a table, joining, renaming, handing on a seat, being host."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pubdice.coach.bots import check_bot
from pubdice.core.catalogue import all_games
from pubdice.core.errors import SetupError
from pubdice.core.names import add_name, clean_name, name_key
from pubdice.core.words import quoted
from pubdice.evening.limits import MOST_PEOPLE
from pubdice.evening.log import Change, Data
from pubdice.evening.people import NAMELESS_HOST, STAND_IN, Place, hashed, new_key
from pubdice.evening.refusals import ConflictError, ForbiddenError
from pubdice.evening.table import Table


class Opening(NamedTuple):
    change: Change
    host_key: str
    keys: dict[str, str]


def opening(players: Sequence[str], host: str | None, bots: Mapping[str, str]) -> Opening:
    """A new table's first change. The host plays for these players, and each has a key too."""
    check_room(len(players))
    if host is not None and name_key(clean_name(host)) not in map(name_key, players):
        players = [host, *players]
    seats: dict[str, int] = {}
    names = [add_name(seats, name) for name in players]
    host_id = NAMELESS_HOST if host is None else seats[name_key(host)] + 1
    bot_at = {}
    for name, bot in bots.items():
        if name_key(name) not in seats or seats[name_key(name)] + 1 == host_id:
            raise SetupError(f"The bot {quoted(name)} must be one of the players, and not the host")
        bot_at[seats[name_key(name)] + 1] = bot
    keys, people = {}, []
    for person, name in enumerate(names, 1):
        if person in bot_at:
            people.append(newcomer(person, name, "bot", bot=bot_at[person]))
        else:
            keys[name] = new_key()
            place: Place = "device" if person == host_id else "host"
            people.append(newcomer(person, name, place, key=keys[name]))
    host_key = new_key() if host is None else keys[names[host_id - 1]]
    data = {"people": people, "host": host_id, "key": hashed(host_key)}
    return Opening(Change("open", data), host_key, keys)


def newcomer(
    person: int,
    name: str,
    place: Place,
    *,
    key: str | None = None,
    bot: str | None = None,
    watching: bool = False,
) -> Data:
    return {"id": person, "name": name, "watching": watching, **_placed(place, key, bot)}


def join(table: Table, name: str, key: str, watching: bool) -> Change:
    """A guest arrives, with a key that is to be theirs."""
    if table.settings["closed"]:
        raise ForbiddenError("The host has closed this table to newcomers. You can still watch")
    check_room(len(table.people.order) + 1)
    name = _free_name(table, name)
    return Change(
        "join", newcomer(table.people.next_id, name, "device", key=key, watching=watching)
    )


def add(table: Table, actor: int, name: str, place: Place, bot: str | None) -> Change:
    """The host seats a bot, or somebody without a device."""
    table.people.require_host(actor, "seat somebody else")
    check_room(len(table.people.order) + 1)
    return Change("join", newcomer(table.people.next_id, _free_name(table, name), place, bot=bot))


def edit(
    table: Table, actor: int, person: int, name: str | None, watching: bool | None
) -> Change | None:
    if actor != person:
        table.people.require_host(actor, "change somebody else")
    found = table.people.find(person)
    data: Data = {}
    if name is not None and (name := _free_name(table, name, person)) != found.name:
        data["name"] = name
    if watching not in (None, found.watching):
        data["watching"] = watching
    return Change("person", {"id": person, **data}) if data else None


def hand_on(
    table: Table, actor: int, person: int, place: Place, key: str | None, bot: str | None
) -> Change:
    """Give a seat to a bot, to the host's screen, or to the device that will hold `key`."""
    table.people.require_host(actor, "hand a seat on")
    _not_the_host(table, person)
    return Change("place", {"id": person, **_placed(place, key, bot)})


def remove(table: Table, actor: int, person: int) -> Change:
    if actor != person:
        table.people.require_host(actor, "remove somebody else")
    _not_the_host(table, person)
    return Change("leave", {"id": person})


def pass_host(table: Table, actor: int, person: int) -> Change | None:
    table.people.require_host(actor, "pass on being host")
    heir = table.people.find(person)
    if person not in table.people.keys.values():
        raise ConflictError(f"{heir.name} has no device of their own, so cannot be the host")
    return None if person == actor else Change("host", {"id": person, "by": actor})


def take_over(table: Table, actor: int, host_is_gone: bool) -> Change | None:
    if actor == table.people.host:
        return None
    if table.people.find(actor).watching:
        raise ForbiddenError("Only a seated player can take over as host")
    if not host_is_gone:
        raise ForbiddenError("The host must be away for two minutes before anybody takes over")
    return Change("host", {"id": actor, "by": actor})


def check_room(people: int) -> None:
    if people > MOST_PEOPLE:
        raise SetupError(f"A table has room for {MOST_PEOPLE} people")


def known_bot(name: str) -> str:
    """A bot's proper name. It stays for the evening, so any game's strategy will do."""
    kinds = sorted(all_games(), key=lambda kind: not name.startswith(tuple(kind.strategies)))
    return check_bot(kinds[0](), name)


def _placed(place: Place, key: str | None, bot: str | None) -> Data:
    return {
        "place": place,
        "key": key and hashed(key),
        "bot": known_bot(STAND_IN if bot is None else bot) if place == "bot" else None,
    }


def _free_name(table: Table, typed: str, owner: int | None = None) -> str:
    name, play = clean_name(typed), table.play
    holders = list(table.people.order)
    # Somebody who has left keeps their name for as long as it is on the board.
    if play and (not play.over or owner in play.seats):
        holders += play.seats
    if name_key(name) in (name_key(table.people.name(held)) for held in holders if held != owner):
        raise ConflictError(
            f"Somebody here is already called {quoted(name)}. Choose another name,"
            " or if the seat is yours, ask the host to move it to this device"
        )
    return name


def _not_the_host(table: Table, person: int) -> None:
    if table.people.find(person).id == table.people.host:
        raise ConflictError("The host must first pass on being host")
