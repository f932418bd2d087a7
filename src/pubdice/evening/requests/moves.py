"""The players' requests: moves, being ready, taking back and correcting."""

import secrets

from pubdice.core.errors import IllegalMoveError
from pubdice.core.game import TIMEOUT
from pubdice.core.move import Move, falls
from pubdice.core.record_format import MAX_MOVES
from pubdice.core.referee import judge
from pubdice.core.words import listed
from pubdice.evening.log import Change, Data
from pubdice.evening.refusals import ConflictError, ForbiddenError
from pubdice.evening.table import Table
from pubdice.evening.table_game import Play


def move(table: Table, actor: int, text: str, seq: int, player: str | None) -> Change:
    play, seat = seen(table, actor, seq, player)
    if play.abandoned:
        raise IllegalMoveError("The game was abandoned")
    if play.waiting:
        late = listed(play.match.players[seat] for seat in play.waiting)
        raise IllegalMoveError(f"The game starts when everybody is ready. It waits for {late}")
    return moved(play, seat, _entered(play, play.match.check(text, player=seat)))


def moved(play: Play, seat: int, move: Move, automatic: bool = False) -> Change:
    """The change that plays an accepted move. A throw that has no faces is thrown here."""
    if len(play.history) >= MAX_MOVES:
        raise IllegalMoveError(f"A game may have {MAX_MOVES:,} moves, and this one is full")
    if move.dice and not move.faces:
        move = secrets.choice(falls(move))
    # A plug-in that fails on this move must do so now, and not once the move is in the log.
    play.game.after(play.match.state, seat, move)
    data: Data = {"seat": seat, "move": str(move)}
    return Change("move", {**data, "automatic": True} if automatic else data)


def ready(table: Table, actor: int, player: str | None) -> Change | None:
    """Say that one's seats are ready, or wake a game that has paused."""
    play = table.current
    if player is None:
        seats = [seat for seat in play.waiting if _plays_for(table, actor, seat)]
    else:
        seats = [seat for seat in [_seat(table, actor, player)] if seat in play.waiting]
    return Change("ready", {"seats": seats}) if seats or play.paused else None


def returned(table: Table, actor: int) -> Change | None:
    """Somebody has come back. If they play in a game that has paused, it goes on."""
    play = table.play
    if play and play.paused and any(_plays_for(table, actor, s) for s in range(len(play.seats))):
        return Change("ready", {"seats": []})
    return None


def undo(table: Table, actor: int, seq: int, player: str | None, agree: bool) -> Change | None:
    play = table.current
    if player is None and not play.game.out_of_turn:
        mine = (seat for seat in play.undo_points if _plays_for(table, actor, seat))
        player = next((play.match.players[seat] for seat in mine), None)
    _, seat = seen(table, actor, seq, player)
    if not agree:
        return None if play.undo_asked is None else Change("decline-undo", {"seat": seat})
    agrees = play.undo_asked not in (None, seat)
    index = play.undo_points.get(seat if play.undo_asked is None else play.undo_asked)
    if index is None:
        raise IllegalMoveError(_no_undo(play, seat))
    others = (bot for other, bot in enumerate(table.bots) if other != seat)
    if play.game.out_of_turn and not agrees and not all(others):
        return None if play.undo_asked == seat else Change("ask-undo", {"seat": seat})
    return Change("undo", {"index": index})


def correct(table: Table, actor: int, seq: int, index: int, text: str) -> Change:
    play = table.current
    check_seq(table, seq)
    if not play.real_dice or play.abandoned or not play.seats:
        raise IllegalMoveError("Only a game that is played with real dice can be corrected")
    if not 0 <= index < len(play.history):
        raise IllegalMoveError(f"There is no move {index + 1:,} to correct")
    seat, _, before, _ = play.history[index]
    if play.is_automatic(index):
        raise IllegalMoveError("Nobody entered that move, so it cannot be corrected")
    if actor != table.people.host and not _plays_for(table, actor, seat):
        raise ForbiddenError(f"Only {play.match.players[seat]} or the host can correct that move")
    right = str(_entered(play, judge(play.game, before, seat, text, play.match.players)))
    return Change("correct", {"index": index, "move": right, "by": actor})


def hinted(table: Table, actor: int, seq: int, player: str | None) -> Change:
    """Refuse a hint, or answer with the change that tells everybody of it."""
    play, seat = seen(table, actor, seq, player)
    if not table.hints:
        raise ForbiddenError("Hints are off at this table. The host can turn them on")
    if play.over:
        raise IllegalMoveError("The game is over, so there is no move to hint at")
    if seat != play.match.state.turn:
        raise IllegalMoveError(f"A hint is for the mover, and it is {play.match.turn}'s turn")
    return Change("hint", {"seat": seat})


def seen(table: Table, actor: int, seq: int, player: str | None) -> tuple[Play, int]:
    """The game and the seat that a request is for, if its sender has seen the latest state."""
    check_seq(table, seq)
    return table.current, _seat(table, actor, player)


def check_seq(table: Table, seq: int) -> None:
    if seq != table.seq:
        raise ConflictError(f"The table has moved on: it is at seq {table.seq}. Look again")


def _seat(table: Table, actor: int, player: str | None) -> int:
    play = table.current
    if not play.seats:
        raise IllegalMoveError("This game is a record to watch, and is over")
    if player is not None:
        seat = play.match.seat_of(player)
    elif actor in play.seats:
        return play.seats.index(actor)
    elif actor == table.people.host:
        raise IllegalMoveError('The host must say whose move this is, in "player"')
    else:
        raise ForbiddenError(f"{table.people.name(actor)} is not playing in this game")
    if not _plays_for(table, actor, seat):
        who = table.people.name(actor)
        raise ForbiddenError(f"{who} does not play for {play.match.players[seat]}")
    return seat


def _plays_for(table: Table, actor: int, seat: int) -> bool:
    play = table.current
    person = table.people.known[play.seats[seat]]
    if actor != table.people.host or actor == person.id:
        return actor == person.id
    # With real dice the host may keep score for everybody.
    return person.place == "host" or (play.real_dice and not person.bot)


def _entered(play: Play, move: Move) -> Move:
    """A move that the rules accept, if a person may enter it at this table."""
    if move == TIMEOUT and play.game.turn_seconds:
        raise IllegalMoveError("Only the table's clock can play timeout")
    if move.faces and not play.real_dice:
        raise IllegalMoveError("The table throws these dice, so a throw cannot name its faces")
    if move.dice and not move.faces and play.real_dice:
        example = move.showing((3, 5, 2, 6, 1, 4)[: move.dice])
        raise IllegalMoveError(f'With real dice a throw must name its faces, as in "{example}"')
    return move


def _no_undo(play: Play, seat: int) -> str:
    name = play.match.players[seat]
    if play.abandoned or play.game.out_of_turn or not play.history:
        return f"{name} has no move to take back"
    if play.real_dice:
        return f"The latest entry is not {name}'s. An earlier one can be corrected"
    if play.history[-1].move.faces:
        return "A throw can never be taken back"
    return f"{name} can take a choice back only until the next throw or the next player's move"
