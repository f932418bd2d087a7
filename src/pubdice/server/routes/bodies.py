"""What requests bring. A misspelt field is refused, never skipped."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from pubdice.evening.limits import LARGEST_STAKE
from pubdice.evening.people.roster import Place
from pubdice.evening.play.table_game import Mark

LONGEST_PASTE = 20_000

Dice = Literal["virtual", "real", "scores"]
Seq = Annotated[int, Field(description="The `seq` of the state that the sender saw.")]
Player = Annotated[str | None, Field(description="Whose seat, if not the key's own.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Rules(Body):
    game: str = Field(examples=["pig"])
    rules: dict[str, Any] | None = None
    variant: str | None = None


class Entrants(Body):
    game: str = Field(examples=["shut-the-box"])
    players: int


class PastedNames(Body):
    text: str = Field(max_length=LONGEST_PASTE)
    known: list[str] = Field([], description="Names whose spelling is to be kept.")


class Game(Body):
    game: str | None = Field(None, examples=["pig"])
    rules: dict[str, Any] | None = None
    variant: str | None = Field(None, description="A name for some rules. `rules` win over it.")
    dice: Dice | None = None
    knockout: str | None = Field(None, description='Such as "2 of 8". It needs "dice": "scores".')
    stake: int | None = Field(None, description=f"From 0 to {LARGEST_STAKE:,} tokens.")
    ready: bool = Field(False, description="Whether a timed game waits until all are ready.")


class NewTable(Game):
    players: list[str] = Field([], examples=[["Ann", "Bob"]])
    host: str | None = Field(None, description="The player who is the host in person.")
    bots: dict[str, str] = Field({}, description="Which players are bots, and which bots.")


class NextGame(Game):
    seats: list[int] | None = Field(None, description="The players' ids, in seat order.")


class LeagueTerms(Rules):
    name: str = Field(examples=["The Red Lion"])
    best: int | None = Field(None, description="How many of a player's games count, if not all.")


class Season(Body):
    name: str | None = Field(None, description="The league's name from now on.")


class Marking(Body):
    mark: Mark | None


class Mending(Body):
    entries: dict[str, list[str]] = Field(examples=[{"Ann": ["score 9"]}])
    adds: str | None = Field(None, description="A name in `entries` that must be new to the sheet.")


class Merging(Body):
    id: int
    into: int


class Claimant(Body):
    person: int


class Answer(Body):
    agree: bool = True


class Deletion(Body):
    name: str | None = Field(None, description="The league's, if the table is one.")


class Settings(Body):
    league: LeagueTerms | None = None
    hints: bool | None = None
    totals: bool = False
    mark_locked: bool = False
    closed: bool = False
    countdown: int | None = Field(None, description="The seconds until a shared throw is made.")
    order: list[int] = []


class Placing(Body):
    place: Place = "device"
    bot: str | None = None


class Newcomer(Placing):
    name: str
    watching: bool = False
    key: str | None = Field(
        None, max_length=200, description="The guest's own choice of key, to make a retry safe."
    )


class PersonEdit(Body):
    name: str | None = None
    watching: bool | None = None
    sums: bool | None = None


class Heir(Body):
    id: int | None = None


class Seat(Body):
    player: Player = None


class Seen(Body):
    seq: Seq


class SeenSeat(Seen, Seat):
    pass


class Move(SeenSeat):
    move: str = Field(examples=["roll"])


class Undo(SeenSeat):
    agree: bool = True


class Correction(Seen):
    index: int
    move: str
    preview: bool = False


class Holds(Seen):
    players: list[str] = Field(examples=[["Ann", "Bob"]])


class Closing(Seen):
    closed: bool = True


class LateArrival(Body):
    name: str


class Finish(Seen):
    preview: bool = False


class SocketMove(Move):
    key: str | None = None


class Device(Body):
    device: str | None = Field(None, description="Any text by which a browser knows itself.")


class Greeting(Device):
    key: str | None = None


class Strategy(Rules):
    bot: str = Field(max_length=200, examples=["hold-at-21+chase-8+race-from-71"])


class LadderSettings(Body):
    closed: bool | None = None
    shown: bool | None = None


class LadderEntry(Body):
    bot: str = Field(max_length=200, examples=["hold-after-5"])
    name: str | None = Field(None, description="Whose it is, if the host enters it for them.")


class Duel(Body):
    first: int | None = Field(description="A person's id, or null for the expert.")
    second: int | None
