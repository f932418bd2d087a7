"""A league's points, and what its host can do to games that were played weeks ago."""

import pytest

from pubdice.core.errors import PubdiceError
from pubdice.core.records.reader import loads
from pubdice.evening.league import chalkboard
from pubdice.evening.league.spreadsheet import league_spreadsheet
from pubdice.evening.limits import HOST_GRACE
from pubdice.evening.refusals import ConflictError, ForbiddenError
from pubdice.evening.requests import (
    corrections,
    hosting,
    keys,
    league,
    league_games,
    league_people,
    seating,
)
from pubdice.evening.results import history
from tests.evening.evenings import HOST, Evening, run

ANN, BOB, CY, DI = 1, 2, 3, 4
BOX = "shut-the-box"


class Pub(Evening):
    def __init__(self, game=BOX, names=("Ann", "Bob", "Cy", "Di"), **terms):
        super().__init__(names=names)
        self.game, self.rules = game, terms.get("rules")
        self.terms(**terms)

    def terms(self, **terms):
        self.ask(HOST, hosting.configure, league={"name": "The Lion", "game": self.game, **terms})

    def sheet(self, stake=0, plan=(), **entries):
        ids = {person.name: person.id for person in self.table.people.present}
        plan = {"game": self.game, "rules": self.rules, **dict(plan)}
        self.start(**plan, dice="scores", stake=stake, seats=[ids[name] for name in entries])
        self.enter(*(f"{name}: {entry}" for name, entry in entries.items() if entry is not None))

    def mend(self, number, **entries):
        self.ask(HOST, league_games.mend, number, entries)

    def column(self, key="points"):
        return {row["name"]: row[key] for row in self.state["league"]["rows"]}

    def tokens(self):
        return {row["name"]: row["tokens"] for row in self.state["standings"]}

    def history(self, season=None):
        return [change["text"] for change in chalkboard.overview(self.table, season)["history"]]

    def refuses(self, cause, actor, request, *args, **named):
        version = self.table.version
        with pytest.raises(PubdiceError, match=cause):
            self.ask(actor, request, *args, **named)
        assert self.table.version == version


def test_a_game_gives_one_for_playing_one_for_each_lower_and_a_half_for_each_level():
    pub = Pub()
    pub.sheet(Ann=3, Bob=9, Cy=9, Di=20)
    assert pub.state["league"]["rows"] == [
        dict(zip(("id", "name", "place", "played", "points", "wins", "mean"), row, strict=True))
        for row in [
            (ANN, "Ann", 1, 1, 4, 1, 3),
            (BOB, "Bob", 2, 1, 2.5, 0, 9),
            (CY, "Cy", 2, 1, 2.5, 0, 9),
            (DI, "Di", 4, 1, 1, 0, 20),
        ]
    ]


def test_only_the_best_games_give_points_but_wins_and_the_mean_are_of_all():
    pub = Pub(best=2)
    for ann, bob in ((1, 5), (9, 5), (5, 5), (2, 5)):
        pub.sheet(Ann=ann, Bob=bob, Cy="absent")
    assert pub.column() == {"Ann": 4, "Bob": 3.5}
    assert (pub.column("wins"), pub.column("mean")["Ann"]) == ({"Ann": 2.5, "Bob": 1.5}, 4.25)
    games = chalkboard.player(pub.table, ANN)["games"]
    assert [game["dropped"] for game in games] == [False, True, True, False]


def test_wins_part_rows_that_are_level_on_points():
    pub = Pub()
    pub.sheet(Bob=1, Cy=2)
    pub.sheet(Ann=5, Di=1)
    pub.sheet(Ann=5, Di=1)
    assert pub.column("place") == {"Di": 1, "Bob": 2, "Ann": 3, "Cy": 4}


def test_earlier_games_count_however_they_were_thrown_but_other_rules_and_knockouts_do_not():
    pub = Pub("pig", rules={"goal": 5})
    pub.ask(HOST, hosting.configure, league=None)
    pub.start("pig", rules={"goal": 5}, dice="real", seats=[ANN, BOB, CY])
    pub.enter("roll 1", "roll 6", "hold")
    assert pub.state["league"] is None
    pub.terms(rules={"goal": 5})
    assert (pub.column(), pub.column("mean")["Bob"]) == ({"Bob": 2, "Ann": 1}, None)
    pub.sheet(plan={"rules": {"goal": 6}}, Ann=6, Bob=None)
    pub.sheet(plan={"knockout": "1 of 2"}, Ann=6, Bob=None)
    assert (pub.column(), pub.state["league"]["status"]) == ({"Bob": 2, "Ann": 1}, "other")
    assert chalkboard.game(pub.table, 3)["result"]


def test_a_stand_in_house_is_in_no_count():
    pub = Pub("craps", rules={"rounds": 1})
    house = pub.ask(HOST, seating.join, "House", place="bot")["id"]
    pub.start("craps", rules={"rounds": 1}, dice="real", seats=[house, ANN, BOB])
    pub.enter("bet 1", "roll 3 4", "bet 1", "roll 1 1")
    assert pub.state["over"] and set(pub.column()) == {"Ann", "Bob"}
    assert sum(pub.column().values()) == 3


def test_the_league_follows_an_undo_of_the_last_entry():
    pub = Pub()
    pub.sheet(Ann=3, Bob=9)
    pub.undo(BOB)
    assert pub.column() == {}
    pub.enter("Bob: 1")
    assert pub.column() == {"Bob": 2, "Ann": 1}


def test_what_a_player_changes_after_the_end_stays_in_the_history():
    pub = Pub()
    pub.sheet(Ann=4, Bob=None)
    pub.undo(ANN)
    pub.enter("Ann: 3", "Bob: 9")
    pub.ask(BOB, corrections.correct, seq=pub.table.seq, index=1, move="score 1")
    pub.undo(ANN)
    changed = "Game 1 was changed after its end. "
    assert pub.history()[1:] == [
        changed + 'Bob corrected an entry: Bob\'s "score 9" is now "score 1".',
        changed + 'Ann\'s "score 3" was taken back.',
    ]


def test_somebody_forgotten_never_takes_the_row_of_a_namesake():
    pub = Pub()
    pub.sheet(Ann=3, Bob=9)
    pub.refuses("Ann is on the sheet already", HOST, league_games.mend, 1, {"ann": ["0"]}, "ann")
    pub.ask(HOST, league_games.mend, 1, {"Cy": ["0"]}, "Cy")
    assert pub.column() == {"Cy": 3, "Ann": 2, "Bob": 1}


def test_a_friendly_keeps_its_stake_and_a_game_that_is_struck_out_does_not():
    pub = Pub()
    pub.sheet(stake=2, Ann=3, Cy=9)
    pub.sheet(Ann=9, Bob=3)
    pub.ask(HOST, league_games.mark, 1, "friendly")
    assert (pub.column(), pub.tokens()["Cy"]) == ({"Bob": 2, "Ann": 1}, -2)
    pub.ask(HOST, league_games.mark, 1, "struck")
    assert pub.tokens() == {"Ann": 0, "Bob": 0}
    assert history.games(pub.table)["games"][0]["mark"] == "struck"
    pub.ask(HOST, league_games.mark, 1, None)
    assert (pub.column(), pub.tokens()["Cy"]) == ({"Ann": 3, "Bob": 2, "Cy": 1}, -2)
    assert pub.history()[1:] == [
        "The host made game 1 a friendly.",
        "The host struck out game 1.",
        "The host let game 1 count again.",
    ]


def test_an_earlier_sheet_is_mended_and_takes_somebody_who_was_forgotten():
    pub = Pub()
    pub.sheet(stake=1, Ann=3, Bob=9, Cy="absent")
    pub.sheet(Ann=1, Bob=None)
    pub.mend(1, Ann=["left 4 9"], Cy=["12"])
    pub.mend(1, Eve=["0"])
    assert pub.column() == {"Eve": 4, "Bob": 3, "Cy": 2, "Ann": 1}
    assert pub.tokens() == {"Eve": 3, "Bob": -1, "Ann": -1, "Cy": -1}
    assert loads(history.record(pub.table, 1).text).winners == ["Eve"]
    assert pub.history()[1:] == [
        'The host corrected game 1: Ann\'s "score 3" is now "left 4 9".',
        'The host corrected game 1: Cy\'s "absent" is now "score 12".',
        'The host added Eve to game 1, with "score 0".',
    ]
    pub.enter("Bob: 5")
    assert pub.column()["Ann"] == 3


@pytest.mark.parametrize(
    ("number", "entries", "cause"),
    [
        (1, {"Ann": ["46"]}, "Ann cannot enter.*No tiles cost 46"),
        (1, {"Ann": []}, "still be waiting for Ann"),
        (1, {"Eve": []}, "still be waiting for Eve"),
        (1, {"Ann": ["1", "2"]}, 'Ann would have no turn left for "score 2"'),
        (1, {"Eve": ["1"], "Flo": ["1"]}, "one player at a time"),
        (2, {"Ann": ["1"]}, "Game 2 has no result"),
        (3, {"Ann": ["1"]}, "has had 2 games"),
    ],
)
def test_a_mended_sheet_must_be_whole(number, entries, cause):
    pub = Pub()
    pub.sheet(Ann=3, Bob=9)
    pub.sheet(Ann=3, Bob=None)
    pub.refuses(cause, HOST, league_games.mend, number, entries)


def test_an_entry_that_ends_a_sheet_goes_last_when_it_is_mended():
    pub = Pub("left-right-center")
    pub.sheet(Ann="won", Bob=None, Cy=None)
    pub.mend(1, Ann=[], Bob=["won"], Cy=["absent"], Di=[])
    assert pub.column() == {"Bob": 3, "Ann": 1.5, "Di": 1.5}


def test_a_new_season_starts_afresh_and_keeps_the_last_ones_table():
    pub = Pub()
    pub.refuses("No game has been finished", HOST, league.new_season)
    pub.sheet(Ann=3, Bob=9)
    final = pub.state["league"]["rows"]
    pub.sheet(Ann=9, Bob=None)
    pub.ask(HOST, league.new_season, "Spring")
    pub.terms(name="Spring", best=1)
    pub.enter("Bob: 3")
    assert (pub.column(), pub.state["league"]["season"]) == ({"Bob": 2, "Ann": 1}, 2)
    winter = chalkboard.overview(pub.table, 1)
    assert (winter["rows"], winter["best"]) == (final, None)
    assert winter["seasons"] == ["The Lion", "Spring"]
    pub.ask(HOST, league.reopen_season)
    assert (pub.column(), pub.history()[-1]) == (
        {"Ann": 3, "Bob": 3},
        "The host went back to season 1.",
    )


def test_merged_rows_are_one_person_on_either_phone():
    pub = Pub()
    pub.sheet(stake=1, Ann=3, Bob=9)
    annie = pub.join("Annie")
    pub.sheet(stake=1, Ann="absent", Annie=3, Bob=9)
    pub.sheet(stake=1, Annie=3, Bob=9)
    pub.refuses("both played in game 1", HOST, league_people.merge, BOB, ANN)
    pub.ask(HOST, league_people.merge, annie, ANN)
    assert (pub.column(), pub.tokens()) == ({"Ann": 6, "Bob": 3}, {"Ann": 3, "Bob": -3})
    assert [pub.evening.check(pub.keys[person]) for person in (ANN, annie)] == [ANN, ANN]
    assert [game["winners"] for game in history.games(pub.table)["games"]] == [["Ann"]] * 3
    assert "Annie" not in [person["name"] for person in pub.state["people"]]
    pub.refuses("no such person", HOST, league_people.merge, annie, CY)


def test_a_merge_never_makes_another_browser_the_host():
    pub = Pub()
    pub.ask(HOST, keys.change_host, ANN)
    pub.ask(ANN, league_people.merge, ANN, BOB)
    assert pub.evening.identify(pub.keys[ANN]) == {"id": BOB, "name": "Bob", "host": True}
    pub.refuses("not this table's", BOB, league.new_season)


def test_thats_me_gives_a_seat_back_only_once_the_host_agrees():
    pub = Pub()
    pub.ask(HOST, hosting.configure, closed=True)
    liar, ann = (pub.ask(None, league_people.claim, ANN) for _ in range(2))
    with pytest.raises(ForbiddenError):
        pub.evening.check(ann["key"])
    pub.refuses("Only the host", BOB, league_people.answer_claim, ann["id"])
    pub.ask(HOST, league_people.answer_claim, ann["id"])
    assert (pub.evening.check(ann["key"]), pub.state["league"]["claims"]) == (ANN, [])
    pub.refuses("Nobody is waiting", HOST, league_people.answer_claim, liar["id"])
    pub.refuses("not this table's", ANN, seating.edit, ANN, "Anne")
    assert pub.history()[-1] == "The host confirmed that Ann is back."


def test_nobody_takes_over_and_the_hosts_link_works_until_another_is_made():
    pub = Pub()
    pub.keys["kept"] = pub.ask(HOST, league_people.make_host_link)["key"]
    pub.wait(2 * HOST_GRACE)
    assert not pub.state["host"]["replaceable"]
    pub.refuses("Nobody can take over", ANN, keys.change_host)
    for _ in range(2):
        pub.keys["lost"] = pub.keys[HOST]
        pub.keys[HOST] = pub.ask("kept", league_people.use_host_link)["key"]
        pub.refuses("not this table's", "lost", league.new_season)
        pub.ask(HOST, keys.change_host, BOB)
    pub.refuses("comes back by the host's link", None, league_people.claim, BOB)
    pub.ask(BOB, league_people.make_host_link)
    pub.refuses("latest link", "kept", league_people.use_host_link)


def test_deleting_asks_for_the_name_and_ending_can_be_taken_back():
    pub = Pub()
    pub.sheet(Ann=3, Bob=9)
    before = pub.state["league"]
    pub.ask(HOST, hosting.configure, league=None, closed=True)
    assert pub.notice == "The host ended the league. The host closed the table to newcomers."
    pub.terms()
    assert pub.state["league"] == before
    with pytest.raises(ConflictError, match="The Lion"):
        run(pub.evening.delete(pub.keys[HOST], "The Lamb"))
    run(pub.evening.delete(pub.keys[HOST], " the lion"))
    assert pub.evening.gone


@pytest.mark.parametrize(
    "terms", [{"name": " "}, {"name": "a\nb"}, {"best": 0}, {"game": "chess"}, {"variant": "x"}]
)
def test_bad_terms_change_nothing(terms):
    terms = {"name": "The Lamb", "game": BOX, **terms}
    Pub().refuses(None, HOST, hosting.configure, league=terms, closed=True)


def test_a_record_from_elsewhere_counts_once_and_with_no_stake():
    pub = Pub()
    pub.sheet(stake=2, Ann=3, Bob=9, Cy=9, Di=9)
    text = f"game: {BOX}\nplayer: bob\nplayer: Eve\ndice: scores\n---\nbob: 2\n"
    unfinished, record = (hosting.Upload.of(loads(each)) for each in (text, text + "Eve: 7"))
    pub.refuses("not finished", HOST, hosting.upload, unfinished, count=True)
    pub.ask(HOST, hosting.upload, record)
    pub.ask(HOST, hosting.upload, record, count=True)
    assert (pub.column()["Bob"], pub.column()["Eve"], pub.tokens()["Eve"]) == (4, 1, 0)
    assert (pub.state["switched_off"], pub.state["stake"]) == ([], 2)
    pub.ask(BOB, seating.edit, BOB, "Robert")
    pub.refuses("same as game 3", HOST, hosting.upload, record, count=True)
    pub.ask(HOST, hosting.upload, record, count=True, again=True)
    assert pub.column()["Robert"] == 6


def test_the_spreadsheet_has_the_rows_and_each_counted_game():
    pub = Pub(names=("=Ann", "Bob"))
    pub.sheet(**{"=Ann": 3, "Bob": 3})
    assert league_spreadsheet(pub.table, utc_offset=60, lang="de").text.splitlines() == [
        "\ufeffrow;place;player;played;points;wins;mean;number;date;score",
        "standing;1;'=Ann;1;1,5;0,5;3;;;",
        "standing;1;Bob;1;1,5;0,5;3;;;",
        "game;1;'=Ann;1;1,5;0,5;;1;1970-01-01 01:00:00;3",
        "game;1;Bob;1;1,5;0,5;;1;1970-01-01 01:00:00;3",
    ]


def test_somebody_whose_only_game_gave_nothing_comes_back_to_their_own_row():
    pub = Pub()
    pub.sheet(Ann=3, Bob=9, Cy="absent")
    pub.sheet(Ann=3, Di=9)
    pub.ask(HOST, league_games.mark, 1, "struck")
    for person, name in ((BOB, "Bob"), (CY, "Cy")):
        pub.ask(person, seating.remove, person)
        assert pub.join(name) == person


def test_a_name_that_was_merged_away_is_never_mended_in_the_place_of_who_has_it_now():
    pub = Pub()
    pub.sheet(Ann=3, Bob=9, Cy="absent")
    pub.ask(HOST, league_people.merge, CY, ANN)
    pub.refuses("Cy has been merged", HOST, league_games.mend, 1, {"Cy": ["score 1"]})
    pub.sheet(Ann=None, Bob=None)
    pub.ask(ANN, seating.edit, ANN, "Cy")
    assert [each["id"] for each in chalkboard.game(pub.table, 1)["players"]] == [ANN, BOB]
    pub.mend(1, Cy=["score 20"])
    assert pub.column("mean") == {"Bob": 9, "Cy": 20}


def test_a_game_that_was_struck_out_for_a_merge_counts_again_only_once_it_is_mended():
    pub = Pub()
    pub.sheet(Ann=3, Bob=9, Cy=5)
    pub.ask(HOST, league_games.mark, 1, "struck")
    pub.ask(HOST, league_people.merge, CY, ANN)
    pub.refuses("Cy has been merged", HOST, league_games.mark, 1, None)
    pub.mend(1, Cy=["absent"])
    pub.ask(HOST, league_games.mark, 1, None)
    assert pub.column() == {"Ann": 2, "Bob": 1}
