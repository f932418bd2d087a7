"""What each kind of entry does to a table. Each answers with what everybody is told, if anything.

A kind's meaning is fixed for ever, since stored logs must replay as they did. New behaviour gets
a new kind, or a key that earlier entries do not have.
"""

from collections.abc import Callable, Sequence
from functools import reduce

from pubdice.core.words import counted
from pubdice.evening.correction import Held, Origin
from pubdice.evening.log import Data, Entry
from pubdice.evening.people import DEFAULT_BOT, NAMELESS_HOST, Person
from pubdice.evening.standings import including
from pubdice.evening.table import Notice, Table
from pubdice.evening.table_game import TableGame

REPLAYING = frozenset(("correct", "amend", "cancel-amend", "separate"))
"""The kinds that go over earlier moves or games again."""
_RAISE_SEQ = frozenset(
    ("game", "move", "undo", "correct", "amend", "discard-held", "cancel-amend", "abandon")
)
_NOTICE_KINDS = dict.fromkeys(("amend", "discard-held", "cancel-amend", "move"), "correct")
_NOTICE_KINDS["tutor"] = "hint"


def apply(table: Table, entry: Entry) -> None:
    if entry.number != table.version + 1:
        raise ValueError(f"entry {table.version + 1} is missing")
    only_a_move = entry.kind == "move" and not table.plays[-1].correction
    if told := _KINDS[entry.kind](table, entry.data, entry.at):
        table.notices.append(Notice(entry.number, _NOTICE_KINDS.get(entry.kind, entry.kind), told))
    table.version = entry.number
    table.replayed += 1
    table.seq += entry.kind in _RAISE_SEQ
    if only_a_move:
        return
    table.news = entry.number
    if play := table.play:
        table.bots = [table.people.known[person].bot for person in play.seats]
        table.moves_by_itself = bool(play.game.turn_seconds or any(table.bots))
        if not play.over:
            play.bots = table.bots


# People.


def _open(table: Table, data: Data, at: int) -> None:
    for person in data["people"]:
        _join(table, person, at)
    table.people.host = data["host"]
    table.people.rekey(data["host"], data["key"])


def _join(table: Table, data: Data, at: int) -> str:
    """An id that is known already is that of somebody who left, and takes up their old row."""
    person = Person(data["id"], data["name"], data["place"], data["bot"], data["watching"])
    people, name = table.people, person.name
    returns = person.id in people.known
    people.add(person, data["key"])
    table.left_out.discard(person.id)
    if returns:
        people.returned[person.id] = len(table.plays)
        return f"{name} is back, and takes up their row in the standings."
    return f"{name} came to watch." if person.watching else f"{name} sat down."


def _separate(table: Table, data: Data, at: int) -> str:
    """Somebody who took up an old row is another person, so the row goes back to who left."""
    people, newcomer = table.people, data["id"]
    people.known[data["earlier"]] = Person(data["earlier"], data["name"], "bot", DEFAULT_BOT)
    for play in table.plays[: people.returned.pop(newcomer)]:
        play.seats = [data["earlier"] if person == newcomer else person for person in play.seats]
    table.earlier = reduce(including, table.plays[:-1], {})
    return (
        f"{people.name(people.host)} said that {people.name(newcomer)} is another person."
        f" The earlier results now stand under {data['name']}."
    )


def _person(table: Table, data: Data, at: int) -> str:
    person, play, told = table.people.known[data["id"]], table.play, []
    if "name" in data:
        told.append(f"{person.name} is now called {data['name']}.")
        person.name = data["name"]
        if play and person.id in play.seats:
            play.match.rename(play.seats.index(person.id), person.name)
    if "watching" in data:
        person.watching = data["watching"]
        table.left_out.discard(person.id)
        told.append(f"{person.name} will watch." if person.watching else f"{person.name} sat down.")
    return " ".join(told)


def _place(table: Table, data: Data, at: int) -> str:
    person, play = table.people.known[data["id"]], table.play
    person.place, person.bot = data["place"], data["bot"]
    table.people.rekey(person.id, data["key"])
    if not person.bot:
        table.people.stand_ins.discard(person.id)
    elif play and play.waiting and person.id in play.seats:
        # A bot is always ready.
        _ready(table, {"seats": [play.seats.index(person.id)]}, at)
    if person.place == "bot":
        return f"{person.name}'s seat went to a bot."
    if person.place == "host":
        return f"{person.name}'s seat went to the host's screen."
    return f"{person.name}'s seat went to a new device."


def _leave(table: Table, data: Data, at: int) -> str:
    _place(table, {**data, "place": "bot", "bot": DEFAULT_BOT, "key": None}, at)
    table.people.order.remove(data["id"])
    table.people.returned.pop(data["id"], None)
    name = table.people.name(data["id"])
    if table.play and not table.play.over and data["id"] in table.play.seats:
        return f"{name} left the table, and a bot finishes their game."
    return f"{name} left the table."


def _give_back(table: Table, data: Data, at: int) -> str:
    table.people.order.append(data["id"])
    _place(table, data, at)
    return f"{table.people.name(data['id'])} has been given their seat back."


def _offer_key(table: Table, data: Data, at: int) -> None:
    people = table.people
    people.keys.pop(people.offered.get(data["id"], ""), None)
    people.keys[data["key"]], people.offered[data["id"]] = data["id"], data["key"]


def _take_key(table: Table, data: Data, at: int) -> str:
    table.people.rekey(data["id"], table.people.offered[data["id"]])
    _device(table, data, at)
    return f"{table.people.name(data['id'])} moved to another browser."


def _device(table: Table, data: Data, at: int) -> str | None:
    devices = table.people.devices.setdefault(data["id"], set())
    if data["device"]:
        devices.add(data["device"])
    name = table.people.name(data["id"])
    return f"{name}'s seat was opened on another device." if len(devices) > 1 else None


def _host(table: Table, data: Data, at: int) -> str:
    table.people.rekey(NAMELESS_HOST, None)
    table.people.host = data["id"]
    table.people.known[data["id"]].place = "device"
    name = table.people.name(data["id"])
    return f"{name} took over as host." if data["by"] == data["id"] else f"{name} is now the host."


def _settings(table: Table, data: Data, at: int) -> str:
    host = _host_name(table)
    sentences = {
        ("hints", True): f"{host} turned hints on.",
        ("hints", False): f"{host} turned hints off.",
        ("hints", None): f"{host} allowed hints only against bots.",
        ("totals", True): f"{host} showed the totals.",
        ("totals", False): f"{host} hid the totals.",
        ("mark_locked", True): f"{host} marked the locked tiles.",
        ("mark_locked", False): f"{host} stopped marking the locked tiles.",
        ("closed", True): f"{host} closed the table to newcomers.",
        ("closed", False): f"{host} opened the table to newcomers.",
    }
    table.settings = {name: data.get(name, old) for name, old in table.settings.items()}
    told = [sentences[name, data[name]] for name in table.settings if name in data]
    if "order" in data:
        table.people.order, table.starter = list(data["order"]), None
        told.append(f"{host} changed the order of the seats.")
    return " ".join(told)


# Games.


def _game(table: Table, data: Data, at: int) -> str | None:
    play = TableGame(len(table.plays) + 1, data, at, table.customs)
    for person in data.get("people", ()):
        _join(table, person, at)
    table.earlier = table.standings
    table.plays.append(play)
    table.replayed += len(play.history) + len(data["players"])
    if play.seats:
        table.people.were_seated.update(play.seats)
        table.people.stand_ins.update(play.seats[seat] for seat in play.stand_ins)
        table.left_out = set(table.sitting).difference(play.seats)
        if not play.game.first_seat:
            table.starter = play.seats[0]
    if "moves" in data:
        return f"{_host_name(table)} opened a record."
    table.stake = play.stake
    return None


def _abandon(table: Table, data: Data, at: int) -> str:
    table.current.abandoned, table.current.undo_asked = True, None
    return f"{_host_name(table)} abandoned the game."


def _ready(table: Table, data: Data, at: int) -> None:
    play = table.current
    play.waiting = [seat for seat in play.waiting if seat not in data["seats"]]
    play.pacing.resume(at)


def _move(table: Table, data: Data, at: int) -> str | None:
    origin = Origin.AUTOMATIC if "automatic" in data else Origin.ENTERED
    dropped = table.plays[-1].move(data["seat"], data["move"], at, origin)
    return _dropped(table.current, dropped) if dropped else None


def _hint(table: Table, data: Data, at: int) -> str:
    play = table.current
    play.hinted.add(len(play.history) + 1)
    return f"{play.match.players[data['seat']]} took a hint."


def _tutor(table: Table, data: Data, at: int) -> str:
    _hint(table, data, at)
    return f"The tutor asked {table.current.match.players[data['seat']]} to think again."


# Taking back and correcting.


def _ask_undo(table: Table, data: Data, at: int) -> str:
    table.current.undo_asked = data["seat"]
    return f"{table.current.match.players[data['seat']]} asked to take a move back."


def _decline_undo(table: Table, data: Data, at: int) -> str:
    table.current.undo_asked = None
    return f"{table.current.match.players[data['seat']]} said that the move stands."


def _undo(table: Table, data: Data, at: int) -> str:
    play = table.current
    seat, move, *_ = play.history[data["index"]]
    play.undo(data["index"], at)
    return f'{play.match.players[seat]}\'s "{move}" was taken back.'


def _correct(table: Table, data: Data, at: int) -> str:
    """Release 1.0's correction, which holds nothing. It is no longer written."""
    told = _note_correction(table, data)
    if dropped := table.current.correct_without_holding(data["index"], data["move"], at):
        return f"{told[:-1]}, and {counted(dropped, 'later move')} no longer fitted."
    return told


def _amend(table: Table, data: Data, at: int) -> str:
    told = _note_correction(table, data)
    dropped = table.current.correct(data["index"], data["move"], at)
    return f"{told} {_dropped(table.current, dropped)}" if dropped else told


def _discard_held(table: Table, data: Data, at: int) -> str:
    entries = counted(len(table.current.held), "held entry", "held entries")
    table.current.end_correction(False, at)
    return f"{table.people.name(data['by'])} discarded {entries}."


def _cancel_amend(table: Table, data: Data, at: int) -> str:
    before = table.current.correction
    table.replayed += len(before.original) if before else 0
    table.current.end_correction(True, at)
    return f"{table.people.name(data['by'])} cancelled the correction, so the game is as it was."


def _note_correction(table: Table, data: Data) -> str:
    play, index = table.current, data["index"]
    seat, wrong, *_ = play.history[index]
    if str(wrong) != data["move"]:
        table.replayed += len(play.history) - index
    return (
        f"{table.people.name(data['by'])} corrected move {index + 1}:"
        f' {play.match.players[seat]}\'s "{wrong}" is now "{data["move"]}".'
    )


def _dropped(play: TableGame, dropped: Sequence[Held]) -> str:
    name, move = play.match.players[dropped[0].seat], dropped[0].move
    if len(dropped) == 1:
        return f'{name}\'s "{move}" no longer fitted, and was dropped.'
    return f'{len(dropped)} entries no longer fitted, and were dropped, from {name}\'s "{move}" on.'


def _host_name(table: Table) -> str:
    return table.people.name(table.people.host)


_KINDS: dict[str, Callable[[Table, Data, int], str | None]] = {
    "open": _open,
    "join": _join,
    "separate": _separate,
    "person": _person,
    "place": _place,
    "leave": _leave,
    "give-back": _give_back,
    "offer-key": _offer_key,
    "take-key": _take_key,
    "device": _device,
    "host": _host,
    "settings": _settings,
    "game": _game,
    "abandon": _abandon,
    "ready": _ready,
    "move": _move,
    "hint": _hint,
    "tutor": _tutor,
    "ask-undo": _ask_undo,
    "decline-undo": _decline_undo,
    "undo": _undo,
    "correct": _correct,
    "amend": _amend,
    "discard-held": _discard_held,
    "cancel-amend": _cancel_amend,
}
