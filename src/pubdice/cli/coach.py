"""`pubdice hint` and `odds`."""

from typing import Annotated

import typer

import pubdice
from pubdice.cli.common import (
    GameArgument,
    JsonFlag,
    RuleFlags,
    VariantFlag,
    for_each_record,
    game_from,
    pairs,
    print_result,
    refusals,
)
from pubdice.cli.language import LangFlag, speak
from pubdice.core.i18n.messages import tr
from pubdice.core.i18n.words import printable
from pubdice.core.match import Match, renamed
from pubdice.solve.progress import progress_bar

app = typer.Typer()


@app.command()
def hint(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...", help="Records, - for standard input, or a GAME with --at."
        ),
    ],
    goal: Annotated[
        str,
        typer.Option(metavar="win|shut|score", help="In Shut the Box, what to play a turn for."),
    ] = "win",
    at: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE",
            help="Part of a position, as in: hint pig --at scores=40,60 --at points=12. Repeats.",
        ),
    ] = None,
    rules: RuleFlags = None,
    variant: VariantFlag = None,
    players: Annotated[int | None, typer.Option(help="How many play at that position.")] = None,
    as_json: JsonFlag = False,
    lang: LangFlag = None,
) -> None:
    """Value every move of the player whose turn it is."""
    from pubdice.coach import hints
    from pubdice.coach.wording import seat_titles

    with refusals(as_json):
        speak(lang, as_json)

    def show(file: str, match: Match) -> None:
        with progress_bar():
            found = hints.hint(match, goal)
        if len(files) > 1 and not as_json:
            print(f"== {printable(file)}")
        print_result(found, as_json)

    if at is None and rules is None and variant is None and players is None:
        for_each_record(files, as_json, show)
        return
    if len(files) > 1:
        raise typer.BadParameter(
            tr("--at, --rule, --variant and --players go with one GAME, not with records")
        )
    with refusals(as_json):
        parts = pairs((part for flag in at or () for part in flag.split()), "--at")
        match = hints.match_at(game_from(files[0], rules, variant), parts, players)
        titles = seat_titles(match.game, len(match.players))
        show(files[0], match if as_json else renamed(match, titles))


@app.command()
def odds(
    game: GameArgument,
    players: Annotated[int, typer.Option(help="How many seats, Craps' House included.")] = 2,
    rules: RuleFlags = None,
    variant: VariantFlag = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Solve again what is stored.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Give each seat's chances under best play."""
    with refusals(as_json), progress_bar():
        found = pubdice.odds(game_from(game, rules, variant), players, fresh=fresh)
    print_result(found, as_json)
