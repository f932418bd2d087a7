"""A table, as its log has made it. Applying an entry is the only way to change one."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from pubdice.core.words import counted, listed
from pubdice.evening.log import Data, Entry
from pubdice.evening.people import NAMELESS_HOST, STAND_IN, People, Person
from pubdice.evening.refusals import ConflictError, NotFoundError
from pubdice.evening.standings import Standings, including
from pubdice.evening.table_game import Play

_RAISE_SEQ = frozenset(("game", "move", "undo", "correct", "abandon"))
_SETTINGS = {"hints": None, "totals": False, "mark_locked": False, "closed": False}
_SETTINGS_TOLD = {
    ("hints", True): "turned hints on",
    ("hints", False): "turned hints off",
    ("hints", None): "allowed hints only against bots",
    ("totals", True): "showed the totals",
    ("totals", False): "hid the totals",
    ("mark_locked", True): "marked the locked tiles",
    ("mark_locked", False): "stopped marking the locked tiles",
    ("closed", True): "closed the table to newcomers",
    ("closed", False): "opened the table to newcomers",
}


class Notice(NamedTuple):
    """News that everybody is told, other than a move. Its id is its entry's number."""

    id: int
    kind: str
    text: str


class Table:
    def __init__(self, table_id: str) -> None:
        self.id = table_id
        self.version = 0
        """The number of the latest entry."""
        self.news = 0
        """The number of the latest entry that was not a move."""
        self.seq = 0
        self.weight = 0
        """Roughly how many moves it takes to load this table."""
        self.people = People()
        self.settings: Data = dict(_SETTINGS)
        self.plays: list[Play] = []
        self.bots: list[str | None] = []
        """The bot that plays each seat of the current game, where one does."""
        self.moves_by_itself = False
        """Whether the current game has a clock or a bot."""
        self.notices: deque[Notice] = deque(maxlen=4)
        self._earlier: Standings = {}
        self._starter: int | None = None

    # Where it stands.

    @property
    def play(self) -> Play | None:
        """The current game, or the latest."""
        return self.plays[-1] if self.plays else None

    @property
    def current(self) -> Play:
        if not self.plays:
            raise ConflictError("No game has been started at this table yet")
        return self.plays[-1]

    def numbered(self, number: int | None) -> Play:
        """A game of the evening, counting from 1, or the latest."""
        if not 0 < (number if number is not None else 1) <= len(self.plays):
            raise NotFoundError(f"This table has had {counted(len(self.plays), 'game')}")
        return self.plays[(number or 0) - 1]

    @property
    def standings(self) -> Standings:
        return including(self._earlier, self.play)

    @property
    def sitting(self) -> list[int]:
        """Those who want to play, in the host's order."""
        return [person.id for person in self.people.present if not person.watching]

    @property
    def rotated(self) -> list[int]:
        """The same, starting after whoever started the last game."""
        order, sitting = self.people.order, set(self.sitting)
        first = order.index(self._starter) + 1 if self._starter in order else 0
        return [person for person in order[first:] + order[:first] if person in sitting]

    @property
    def hints(self) -> bool:
        """As the host has set it, or else only for one person alone or against bots."""
        if self.settings["hints"] is not None:
            return bool(self.settings["hints"])
        return self.bots[self.current.game.house_seats :].count(None) <= 1

    # What each kind of entry does. It answers with what everybody is to be told, if anything.

    def apply(self, entry: Entry) -> None:
        if entry.number != self.version + 1:
            raise ValueError(f"entry {self.version + 1} is missing")
        if told := _KINDS[entry.kind](self, entry.data, entry.at):
            self.notices.append(Notice(entry.number, entry.kind, told))
        self.version = entry.number
        self.weight += 1
        self.seq += entry.kind in _RAISE_SEQ
        if entry.kind != "move":
            self.news = entry.number
            if play := self.play:
                self.bots = [self.people.known[person].bot for person in play.seats]
                self.moves_by_itself = bool(play.game.turn_seconds or any(self.bots))

    def _open(self, data: Data, at: int) -> None:
        for person in data["people"]:
            self._join(person, at)
        self.people.host = data["host"]
        self.people.rekey(data["host"], data["key"])

    def _join(self, data: Data, at: int) -> str:
        person = Person(data["id"], data["name"], data["place"], data["bot"], data["watching"])
        self.people.add(person, data["key"])
        return f"{person.name} {'came to watch' if person.watching else 'sat down'}."

    def _person(self, data: Data, at: int) -> str:
        person, told = self.people.known[data["id"]], []
        if "name" in data:
            told.append(f"{person.name} is now called {data['name']}.")
            person.name = data["name"]
            if self.play and person.id in self.play.seats:
                self.play.match.rename(self.play.seats.index(person.id), person.name)
        if "watching" in data:
            person.watching = data["watching"]
            told.append(f"{person.name} {'will watch' if person.watching else 'sat down'}.")
        return " ".join(told)

    def _place(self, data: Data, at: int) -> str:
        person = self.people.known[data["id"]]
        person.place, person.bot = data["place"], data["bot"]
        self.people.rekey(person.id, data["key"])
        play = self.play
        if person.bot and play and play.waiting and person.id in play.seats:
            # A bot is always ready.
            self._ready({"seats": [play.seats.index(person.id)]}, at)
        where = {"bot": "a bot", "host": "the host's screen", "device": "a new device"}
        return f"{person.name}'s seat went to {where[person.place]}."

    def _leave(self, data: Data, at: int) -> str:
        self._place({**data, "place": "bot", "bot": STAND_IN, "key": None}, at)
        self.people.order.remove(data["id"])
        playing = self.play and not self.play.over and data["id"] in self.play.seats
        finished = ", and a bot finishes their game" if playing else ""
        return f"{self.people.name(data['id'])} left the table{finished}."

    def _host(self, data: Data, at: int) -> str:
        self.people.rekey(NAMELESS_HOST, None)
        self.people.host = data["id"]
        self.people.known[data["id"]].place = "device"
        how = "took over as host" if data["by"] == data["id"] else "is now the host"
        return f"{self.people.name(data['id'])} {how}."

    def _settings(self, data: Data, at: int) -> str:
        self.settings = {name: data.get(name, old) for name, old in self.settings.items()}
        told = [_SETTINGS_TOLD[name, data[name]] for name in self.settings if name in data]
        if "order" in data:
            self.people.order, self._starter = list(data["order"]), None
            told.append("changed the order of the seats")
        return f"{self._host_name} {listed(told)}."

    def _game(self, data: Data, at: int) -> str | None:
        play = Play(len(self.plays) + 1, data, at)
        for person in data.get("people", ()):
            self._join(person, at)
        self._earlier = self.standings
        self.plays.append(play)
        self.weight += play.uploaded + len(data["players"])
        if play.seats and not play.game.first_seat:
            self._starter = play.seats[0]
        return f"{self._host_name} opened a record." if "moves" in data else None

    def _abandon(self, data: Data, at: int) -> str:
        self.current.abandoned, self.current.undo_asked = True, None
        return f"{self._host_name} abandoned the game."

    def _ready(self, data: Data, at: int) -> None:
        play = self.current
        play.waiting = [seat for seat in play.waiting if seat not in data["seats"]]
        play.resume(at)

    def _move(self, data: Data, at: int) -> None:
        self.plays[-1].move(data["seat"], data["move"], at, "automatic" in data)

    def _ask_undo(self, data: Data, at: int) -> str:
        self.current.undo_asked = data["seat"]
        return f"{self.current.match.players[data['seat']]} asked to take a move back."

    def _decline_undo(self, data: Data, at: int) -> str:
        self.current.undo_asked = None
        return f"{self.current.match.players[data['seat']]} said that the move stands."

    def _undo(self, data: Data, at: int) -> str:
        play = self.current
        seat, move, *_ = play.history[data["index"]]
        play.undo(data["index"], at)
        return f'{play.match.players[seat]}\'s "{move}" was taken back.'

    def _correct(self, data: Data, at: int) -> str:
        play, index = self.current, data["index"]
        seat, wrong, *_ = play.history[index]
        self.weight += len(play.history) - index
        dropped = play.correct(index, data["move"], at)
        lost = f", and {counted(dropped, 'later move')} no longer fitted" if dropped else ""
        return (
            f"{self.people.name(data['by'])} corrected move {index + 1}:"
            f' {play.match.players[seat]}\'s "{wrong}" is now "{data["move"]}"{lost}.'
        )

    def _hint(self, data: Data, at: int) -> str:
        return f"{self.current.match.players[data['seat']]} took a hint."

    @property
    def _host_name(self) -> str:
        return self.people.name(self.people.host)


_KINDS: dict[str, Callable[[Table, Data, int], str | None]] = {
    "open": Table._open,
    "join": Table._join,
    "person": Table._person,
    "place": Table._place,
    "leave": Table._leave,
    "host": Table._host,
    "settings": Table._settings,
    "game": Table._game,
    "abandon": Table._abandon,
    "ready": Table._ready,
    "move": Table._move,
    "ask-undo": Table._ask_undo,
    "decline-undo": Table._decline_undo,
    "undo": Table._undo,
    "correct": Table._correct,
    "hint": Table._hint,
}
