"""A table without a store or a server, whose log is kept so that it can be loaded again."""

import orjson

from pubdice.evening.log import Entry
from pubdice.evening.requests import hosting, seating
from pubdice.evening.requests import moves as playing
from pubdice.evening.table import Table
from pubdice.evening.view import Picture

HOST = 0


class Evening:
    """People have the ids 1, 2, 3… in the order given, and the host has no seat."""

    def __init__(self, game=None, names=("Ann", "Bob"), bots=None, **plan):
        self.table, self.log, self.time = Table("evening"), [], 0
        self._picture = Picture(self.table)
        self.keep(seating.opening(names, None, bots or {}).change)
        if game:
            self.start(game, **plan)

    @property
    def play(self):
        return self.table.current

    @property
    def state(self):
        """The state, which must be the one that loading the log gives."""
        loaded = Table("evening")
        for entry in self.log:
            loaded.apply(entry)
        drawn = self._picture.draw(0)
        assert drawn == Picture(loaded).draw(0)
        return orjson.loads(b"{%s}" % drawn)

    @property
    def notice(self):
        return self.table.notices[-1].text

    @property
    def moves(self):
        return self.play.match.record().partition("---\n")[2].splitlines()

    def keep(self, change):
        if change:
            stored = orjson.loads(orjson.dumps(change.data))
            self.log.append(Entry(len(self.log) + 1, self.time, change.kind, stored))
            self.table.apply(self.log[-1])
            self._picture.draw(0)

    def ask(self, actor, request, *args):
        self.keep(request(self.table, actor, *args))

    def start(self, game=None, **plan):
        self.ask(HOST, hosting.start, hosting.Plan(game, **plan))

    def enter(self, *moves):
        """The host enters moves, each for the mover unless it starts with a name and a colon."""
        for move in moves:
            name, _, text = move.rpartition(": ")
            self.ask(HOST, playing.move, text, self.table.seq, name or self.play.match.turn)

    def automatic(self, move):
        """A move as a bot, the clock or the table's own dice would make it."""
        play = self.play
        self.keep(playing.moved(play, play.match.seat, play.match.check(move), automatic=True))

    def throw(self, move):
        """A person's virtual throw that falls as the test needs."""
        play = self.play
        self.keep(playing.moved(play, play.match.seat, play.match.check(move)))

    def undo(self, actor, agree=True):
        self.ask(actor, playing.undo, self.table.seq, None, agree)

    def correct(self, actor, index, move):
        self.ask(actor, playing.correct, self.table.seq, index, move)
