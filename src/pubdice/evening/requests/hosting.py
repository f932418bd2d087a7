"""The host's requests about the evening: its settings, and which game is played."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pubdice.coach.bots import check_bot
from pubdice.core.catalogue import make_game
from pubdice.core.errors import SetupError
from pubdice.core.game import AnyGame
from pubdice.core.match import Match
from pubdice.core.names import name_key
from pubdice.evening.log import Change, Data
from pubdice.evening.refusals import ConflictError
from pubdice.evening.requests.seating import check_room, newcomer
from pubdice.evening.table import Table
from pubdice.evening.table_game import Play


class Plan(NamedTuple):
    """The next game. Without `game` it is a rematch, and what is left out stays as it was."""

    game: str | None = None
    rules: Mapping[str, object] | None = None
    dice: str | None = None
    stake: int | None = None
    seats: Sequence[int] | None = None
    ready: bool = False
    """Whether a timed game waits until its players are ready."""


def configure(table: Table, actor: int, settings: Data) -> Change | None:
    table.people.require_host(actor, "change the table's settings")
    if "order" in settings and sorted(settings["order"]) != sorted(table.people.order):
        raise SetupError("The order must name everybody at the table once")
    changed = {
        name: value
        for name, value in settings.items()
        if name == "order" or value != table.settings[name]
    }
    return Change("settings", changed) if changed else None


def start(table: Table, actor: int, plan: Plan) -> Change:
    check_free(table, actor)
    last = table.play if plan.game is None else None
    if last:
        game = make_game(last.game, plan.rules)
        real = last.real_dice if plan.dice is None else plan.dice == "real"
        stake = last.stake if plan.stake is None else plan.stake
    elif plan.game is None:
        raise SetupError("Say which game to play")
    else:
        game, real, stake = make_game(plan.game, plan.rules), plan.dice == "real", plan.stake or 0
    seats = _default_seats(table, game, last) if plan.seats is None else list(plan.seats)
    if len(set(seats)) < len(seats) or not set(seats) <= set(table.people.order):
        raise SetupError("Each seat needs a different person from this table")
    game.check_seats(len(seats))
    people = [table.people.known[person] for person in seats]
    waits = plan.ready and game.turn_seconds is not None
    waiting = [seat for seat, person in enumerate(people) if waits and not person.bot]
    data = _game(game, [person.name for person in people], seats, real, waiting)
    return Change("game", {**data, "stake": stake})


def abandon(table: Table, actor: int) -> Change:
    table.people.require_host(actor, "abandon a game")
    if table.current.over:
        raise ConflictError("The game is already over")
    return Change("abandon", {})


def upload(table: Table, actor: int, match: Match, watch: bool, dice: str | None) -> Change:
    """Make a record the current game: to play on from, or only to watch."""
    check_free(table, actor)
    real = (dice or match.notes.get("dice", "").casefold()) == "real"
    moves = [(step.seat, str(step.move)) for step in match.history]
    if watch or match.over:
        return Change("game", {**_game(match.game, match.players, [], real, []), "moves": moves})
    here = {name_key(person.name): person for person in table.people.present}
    bots = _recorded_bots(match)
    names, seats, waiting = [], [], []
    added: list[Data] = []
    for seat, name in enumerate(match.players):
        if person := here.get(name_key(name)):
            name, person_id, bot = person.name, person.id, person.bot
        else:
            person_id, bot = table.people.next_id + len(added), bots.get(name_key(name))
            added.append(newcomer(person_id, name, "bot" if bot else "host", bot=bot))
        names.append(name)
        seats.append(person_id)
        if match.game.turn_seconds and not bot:
            waiting.append(seat)
    check_room(len(here) + len(added))
    data = _game(match.game, names, seats, real, waiting)
    return Change("game", {**data, "moves": moves, "people": added})


def check_free(table: Table, actor: int) -> None:
    """Refuse unless this is the host, and the table is free for another game."""
    table.people.require_host(actor, "choose the next game")
    if table.play and not table.play.over:
        raise ConflictError("A game is being played. Finish or abandon it first")


def _game(
    game: AnyGame, names: Sequence[str], seats: list[int], real: bool, waiting: list[int]
) -> Data:
    return {
        "game": game.id,
        "rules": game.rules,
        "players": list(names),
        "seats": seats,
        "dice": "real" if real and game.has_dice else "virtual",
        "stake": 0,
        "waiting": waiting,
    }


def _default_seats(table: Table, game: AnyGame, last: Play | None) -> list[int]:
    seats = table.sitting if game.first_seat else table.rotated
    if last and last.seats and set(last.seats) <= set(seats):
        # Whoever the host chose for a seat that matters, or from a crowd, plays there again.
        if game.first_seat:
            seats = [*last.seats, *(person for person in seats if person not in last.seats)]
        if len(seats) > game.seats[-1]:
            seats = [person for person in seats if person in last.seats]
    return seats


def _recorded_bots(match: Match) -> dict[str, str]:
    bots = {}
    for note in match.bot_notes:
        name, _, bot = note.rpartition(":")
        try:
            bots[name_key(name)] = check_bot(match.game, bot)
        except SetupError:
            continue  # A note never decides whether a record loads.
    return bots
