"""What each kind of entry does to a table. Each answers with what everybody is told, if anything.

A kind's meaning is fixed for ever, since stored logs must replay as they did. New behaviour gets
a new kind, or a key that earlier entries do not have.
"""

from collections.abc import Callable

from pubdice.core.i18n.messages import Later
from pubdice.evening.entries import (
    corrections,
    ladder,
    league,
    league_people,
    playing,
    seating,
    shared_throws,
    sheets,
)
from pubdice.evening.log import Data, Entry
from pubdice.evening.play.shared_throws import SharedThrows
from pubdice.evening.table import Notice, Table

_MENDING = ("take-out", "mend", "add-player", "finish", "mend-game")
_RECOUNTING = ("separate", "league", "merge")
REPLAYING = frozenset(("correct", "amend", "cancel-amend", "go-back", *_RECOUNTING, *_MENDING))
"""The kinds that go over earlier moves or games again."""
_CORRECTING = ("correct", "amend", "discard-held", "cancel-amend")
_UNDOING = ("undo", "go-back", "stand-up")
_GOING_BACK = frozenset((*_CORRECTING, *_UNDOING, "take-out", "mend"))
_RAISE_SEQ = frozenset(("game", "move", "holds", "abandon", *_UNDOING, *_CORRECTING, *_MENDING))
_PLAYING = frozenset(("move", "holds", "stay", "close-holds"))
_NOTICE_KINDS = {
    **dict.fromkeys((*_CORRECTING, "move", "holds", "mend"), "correct"),
    **dict.fromkeys((*_UNDOING, "take-out"), "undo"),
    "tutor": "hint",
}
_KINDS: dict[str, Callable[[Table, Data, int], Later | None]] = {
    "open": seating.open_table,
    "join": seating.join,
    "separate": seating.separate,
    "person": seating.edit_person,
    "place": seating.place_person,
    "leave": seating.leave,
    "give-back": seating.give_back,
    "offer-key": seating.offer_key,
    "take-key": seating.take_key,
    "device": seating.note_device,
    "host": seating.change_host,
    "settings": playing.configure,
    "game": playing.start_game,
    "abandon": playing.abandon,
    "ready": playing.ready,
    "move": playing.move,
    "hint": playing.hint,
    "tutor": playing.tutor,
    "stop-clock": playing.stop_clock,
    "start-clock": playing.start_clock,
    "ask-undo": corrections.ask_undo,
    "decline-undo": corrections.decline_undo,
    "undo": corrections.undo,
    "go-back": corrections.go_back,
    "correct": corrections.correct_without_holding,
    "amend": corrections.correct,
    "discard-held": corrections.discard_held,
    "cancel-amend": corrections.cancel_correction,
    "take-out": sheets.take_out,
    "mend": sheets.mend,
    "add-player": sheets.add_player,
    "finish": sheets.finish,
    "holds": shared_throws.hold,
    "stay": shared_throws.stay,
    "close-holds": shared_throws.close_holds,
    "stand-up": shared_throws.stand_up,
    "league": league.set_terms,
    "end-league": league.end,
    "season": league.new_season,
    "reopen-season": league.reopen_season,
    "mark": league.mark,
    "mend-game": league.mend,
    "host-link": league_people.make_host_link,
    "use-host-link": league_people.use_host_link,
    "claim": league_people.claim,
    "answer-claim": league_people.answer_claim,
    "merge": league_people.merge,
    "ladder": ladder.open_ladder,
    "set-ladder": ladder.set_ladder,
    "strategy": ladder.send,
    "withdraw": ladder.withdraw,
    "duel": ladder.watch,
}


def apply(table: Table, entry: Entry) -> None:
    if entry.number != table.version + 1:
        raise ValueError(f"entry {table.version + 1} is missing")
    only_a_move = entry.kind in _PLAYING and not table.plays[-1].correction
    changes_a_result = entry.kind in _GOING_BACK and table.current.match.over
    if told := _KINDS[entry.kind](table, entry.data, entry.at):
        if changes_a_result:
            league.note_late_change(table, told, entry.at)
        table.notices.append(Notice(entry.number, _NOTICE_KINDS.get(entry.kind, entry.kind), told))
    table.version, table.changed_at = entry.number, entry.at
    table.replayed += 1
    if entry.kind in _RAISE_SEQ:
        table.seq += 1
        table.current.follow(table.seq, entry.at)
    if only_a_move:
        return
    table.last_non_move = entry.number
    if play := table.play:
        # On a sheet, the host enters for whoever has left.
        known, on_sheet = table.people.known, table.has_sheet
        table.bots = [None if on_sheet else known[person].bot for person in play.seats]
        if isinstance(play, SharedThrows) and play.countdown != table.settings["countdown"]:
            play.countdown, play.counted_from = table.settings["countdown"], entry.at
        table.moves_by_itself = bool(play.seconds or any(table.bots))
        if not play.over:
            play.bots = table.bots
