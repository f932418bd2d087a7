"""`pubdice simulate`, `sweep`, `ladder` and `strategy`."""

import re
import sys
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from enum import StrEnum
from functools import partial
from inspect import signature
from typing import Annotated, Any

import typer

import pubdice
from pubdice.cli.common import (
    GameArgument,
    JsonFlag,
    RuleFlags,
    VariantFlag,
    game_from,
    pairs,
    print_result,
    refusals,
)
from pubdice.core.catalogue.finding import find_named
from pubdice.core.errors import SetupError
from pubdice.core.game import AnyGame
from pubdice.core.i18n.words import quoted
from pubdice.core.options import Value
from pubdice.core.variants import read_rules, with_variant
from pubdice.lab.files import check_plot, check_writable, writing

app = typer.Typer()
_RANGE = re.compile(r"(\d{1,18}) ?(?:\.\.|-|–) ?(\d{1,18})(?::([1-9]\d{0,17}))?")
_INTERRUPTED = 130


class Show(StrEnum):
    BOTH = "both"
    CONVERGENCE = "convergence"
    SCORES = "scores"


def _count(typed: str | int) -> int:
    """A whole number, also as 1,000,000 or 1e9."""
    found = re.fullmatch(r"(-?\d{1,30})(?:e(\d\d?))?", re.sub(r"[,_](?=\d{3})", "", str(typed)))
    if not found:
        raise typer.BadParameter(f"{quoted(typed)} is not a whole number")
    return int(found[1] + "0" * int(found[2] or 0))


PlotFlag = Annotated[
    str | None, typer.Option("--plot", metavar="FILE", help="Draw it to a .png, .svg or .pdf file.")
]
SeedFlag = Annotated[int | None, typer.Option(metavar="N", help="Repeat a result, on any workers.")]
WorkersFlag = Annotated[int | None, typer.Option(metavar="N", help="Cores to use.  [default: 1]")]
ClusterFlag = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of a Dask scheduler.")
]
PlayersFlag = Annotated[
    int | None, typer.Option(metavar="N", help="Seats, with Craps' House.  [default: 2]")
]


@app.command()
def simulate(
    game: GameArgument,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="BOT", help="One for each seat but Craps' House."),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", parser=_count, help="How many, such as 5000 or 1e9.")
    ] = 10_000,
    rules: RuleFlags = None,
    variant: VariantFlag = None,
    seed: SeedFlag = None,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    cap: Annotated[
        int | None, typer.Option(metavar="N", help="The length at which a game is left unfinished.")
    ] = None,
    each: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write a CSV row for every game.")
    ] = None,
    plot: PlotFlag = None,
    show: Annotated[Show, typer.Option(help="What --plot draws.")] = Show.BOTH,
    as_json: JsonFlag = False,
) -> None:
    """Play many games between bots.

    Reports each seat's wins, the length and the scores, beside the exact values that are known.
    """
    with refusals(as_json):
        chosen = game_from(game, rules, variant)
        if plot is not None:
            check_plot(plot)
        work = partial(pubdice.simulate, chosen, bots or [], games, seed=seed, cap=cap, each=each)
        result, status = _run(work, workers, cluster)
        print_result(result, as_json)
    if plot is not None:
        result.plot(plot, show)
    raise typer.Exit(status)


@app.command()
def sweep(
    game: GameArgument,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="KEY=A,B,C",
            help="An option, variant, players, or a strategy such as hold-at, with values to try."
            " 10..30 is a range, and 10..30:5 has steps of 5. Repeats.",
        ),
    ],
    players: PlayersFlag = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot", metavar="BOT", help="Play these, not best. The last fills the seats."
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", parser=_count, help="Games for each figure that is not exact."),
    ] = None,
    rules: RuleFlags = None,
    variant: VariantFlag = None,
    seed: SeedFlag = None,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    csv: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write CSV, or with - print only that.")
    ] = None,
    plot: PlotFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Compare rules, table sizes or thresholds.

    Reports fairness, length and skill: exactly where a solver reaches, and otherwise simulated.
    """
    if as_json and csv == "-":
        raise typer.BadParameter("--json and --csv - cannot both have standard output")
    with refusals(as_json):
        chosen = game_from(game, rules, variant)
        axes = {name: _values(typed) for name, typed in pairs(vary, "--vary").items()}
        if plot is not None:
            check_plot(plot)
        if csv not in (None, "-"):
            check_writable(csv or "")
        base, beside = _as_keywords(chosen, rules, [find_named(game)[1], *(variant or ())])
        settings: dict[str, Any] = {
            "players": players,
            "bots": bots or [],
            "games": games,
            "seed": seed,
        }
        work = partial(pubdice.sweep, base, axes, **settings, **beside)
        result, status = _run(work, workers, cluster)
    if csv == "-":
        sys.stdout.buffer.write(result.to_csv().encode())
    else:
        print_result(result, as_json)
        if csv is not None:
            with writing(csv), open(csv, "wb") as file:
                file.write(result.to_csv().encode())
    if plot is not None:
        result.plot(plot)
    raise typer.Exit(status)


def _as_keywords(
    chosen: AnyGame, rules: list[str] | None, variants: list[str | None]
) -> tuple[AnyGame, dict[str, Any]]:
    """A game and keywords for `sweep`, which must know the options given from a variant's own."""
    given = read_rules(type(chosen), pairs(rules))
    if not chosen.variants or given.keys() & signature(pubdice.sweep).parameters:
        return chosen, {}
    return type(chosen)(), with_variant(given, *variants)


@app.command()
def ladder(
    game: GameArgument,
    bots: Annotated[
        list[str] | None, typer.Option("--bot", metavar="BOT", help="Two or more.")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", parser=_count, help="For each pair and seat, if not exact."),
    ] = None,
    rules: RuleFlags = None,
    variant: VariantFlag = None,
    seed: SeedFlag = None,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    plot: PlotFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank bots, each against each from both seats.

    It is exact for Pig and any other race, and otherwise simulated.
    """
    with refusals(as_json):
        chosen = game_from(game, rules, variant)
        if plot is not None:
            check_plot(plot)
        work = partial(pubdice.ladder, chosen, bots or [], games=games, seed=seed)
        result, _ = _run(work, workers, cluster)
        print_result(result, as_json)
    if plot is not None:
        result.plot(plot)


@app.command()
def strategy(
    game: GameArgument,
    plot: Annotated[str, typer.Option(metavar="FILE", help="A .png, .svg or .pdf file.")],
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help="Whose strategy.")] = "expert",
    players: PlayersFlag = None,
    rules: RuleFlags = None,
    variant: VariantFlag = None,
) -> None:
    """Draw a map of a bot's choices."""
    chosen = game_from(game, rules, variant)
    check_plot(plot)
    from pubdice.lab.plots.strategy import plot_strategy
    from pubdice.solve.progress import progress_bar

    with progress_bar():
        plot_strategy(chosen, 2 if players is None else players, plot, bot)


def _run(work: Callable[..., Any], workers: int | None, address: str | None) -> tuple[Any, int]:
    """The result and the exit status. After Ctrl-C, that is the result so far."""
    from pubdice.lab.simulate.cluster import cluster
    from pubdice.lab.simulate.run import Interrupted

    with nullcontext((None, None)) if address is None else cluster(address) as (executor, threads):
        try:
            count = threads if workers is None else workers
            return work(workers=count, executor=executor, progress=True), 0
        except Interrupted as stop:
            return stop.so_far, _INTERRUPTED


def _values(typed: str) -> Iterable[Value]:
    """Lazily, so that a vast range is refused and never built."""
    for item in filter(None, map(str.strip, typed.split(","))):
        if not (found := _RANGE.fullmatch(item)):
            yield item
        elif span := range(int(found[1]), int(found[2]) + 1, int(found[3] or 1)):
            yield from span
        else:
            raise SetupError(f"The range {quoted(item)} is empty: write it as 10..30 or 10..30:5")
