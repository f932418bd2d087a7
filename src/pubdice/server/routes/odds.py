"""The Odds page's routes. Their work is capped, and done in the server's workers."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from pubdice.coach.bots import check_bot
from pubdice.core.catalogue import make_game
from pubdice.core.game import AnyGame
from pubdice.core.variants import with_variant

MOST_BOTS, MOST_GAMES = 10, 1_000_000
_SECONDS = 90
"""For a whole job, with any solving and compiling."""

router = APIRouter(prefix="/api/odds", tags=["odds"])


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    game: Annotated[str, Field(max_length=200, examples=["pig"])]
    rules: dict[str, int | str | bool] = {}
    variant: str | None = None
    bots: Annotated[list[str], Field(max_length=MOST_BOTS, examples=[["expert", "regular"]])]

    def checked(self) -> tuple[AnyGame, tuple[str, ...]]:
        """Refused here, so that a bad question does not wait for a worker."""
        game = make_game(self.game, with_variant(self.rules, self.variant))
        game.check_seats(game.house_seats + len(self.bots))
        return game, tuple(check_bot(game, bot) for bot in self.bots)


class Run(Question):
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)]
    seed: Annotated[int | None, Field(ge=0, le=10**15)] = None


@router.post("/exact")
async def exact(question: Question, request: Request) -> Any:
    """The exact chances for these bots, and the game's figures under best play."""
    job = "pubdice.lab.odds_page:exact_chances"
    return await request.app.state.lab.run(
        job, *question.checked(), seconds=_SECONDS, owner=_asker(request)
    )


@router.post("/runs")
async def run(run: Run, request: Request) -> Any:
    """What `pubdice simulate --json` gives, and how each estimate closed in."""
    job, asked = "pubdice.lab.odds_page:simulated", (*run.checked(), run.games, run.seed)
    return await request.app.state.lab.run(job, *asked, seconds=_SECONDS, owner=_asker(request))


def _asker(request: Request) -> str | None:
    return request.client.host if request.client else None
