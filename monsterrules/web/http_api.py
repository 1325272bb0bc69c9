"""The routes under /api. A link says who is asking, and each answer comes from that view."""

import asyncio
from pathlib import Path
from typing import Annotated, Literal

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

import monsterrules as mr
from monsterrules import created, pocket
from monsterrules.web.messages import LimitError, NoSuchLinkError
from monsterrules.web.seats import Participant
from monsterrules.web.server import Server
from monsterrules.web.table import distinct

MAX_BODY = 10_000
BOTS_SECONDS = 5
STATUSES = {mr.IllegalActionError: 409, NoSuchLinkError: 404, LimitError: 429}


class Player(BaseModel):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    bot: Literal["random", "heuristic", "search", "expert"] | None = None


class NewGame(BaseModel):
    game: Literal["pocket", "short-pocket", "created-a", "created-b"]
    seats: list[Player]

    def state(self) -> mr.AnyState:
        players = len(self.seats)
        if "pocket" in self.game:
            return pocket.new_game(players, card_count=8 if self.game == "short-pocket" else None)
        return created.new_game(players, version="A" if self.game == "created-a" else "B")


class Play(BaseModel):
    action: str
    ticket: int


def page_data(seat: Participant, since: int) -> dict[str, object]:
    """Return what a script is told of a game, with the events from a step on."""
    match, names, viewer, view = seat.table.match, seat.table.names, seat.viewer, seat.view
    return {
        "step": match.step,
        "ticket": None if viewer is mr.SPECTATOR else match.ticket(viewer),
        "resign": str(mr.Resign(seat.player)) if seat.may_resign() else None,
        "picture": mr.render.svg(view, names=names, destinations=True),
        "actions": [
            {"action": str(c.action), "label": c.label, "target": c.space or c.target or c.card}
            for c in sorted(mr.choices(view, names), key=lambda c: c.verb == "discard")
        ],
        "log": [
            {"text": e.describe(names), "rule": f"{e.clause}: {mr.clause(e.clause).text}"}
            for e in match.events(viewer, since=since)
        ],
        "over": view.outcome is not None,
    }


def make_app(folder: Path) -> FastAPI:
    """Return the table's app, with the routes under /api added."""
    server = Server(folder)
    app, registry = server.app, server.registry
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY)

    @app.exception_handler(mr.MonsterRulesError)
    def refused(request: Request, error: mr.MonsterRulesError) -> Response:
        status = next((code for kind, code in STATUSES.items() if isinstance(error, kind)), 400)
        return JSONResponse({"detail": str(error)}, status)

    @app.post("/api/games")
    async def new_game(game: NewGame, request: Request) -> list[dict[str, str]]:
        server.may_open(request)
        names = distinct([seat.name for seat in game.seats])
        table = registry.open(game.state(), names, [seat.bot for seat in game.seats])
        registry.start_bots(table)
        links = zip([*table.names, "Spectator"], [*table.bots, None], table.tokens, strict=True)
        return [{"name": name, "link": f"/play/{token}"} for name, bot, token in links if not bot]

    @app.get("/api/play/{token}")
    async def look(token: str, since: int = 0) -> Response:
        seat = Participant(*registry.find(token))
        if bots_playing := registry.start_bots(seat.table):  # a script expects to find its own turn
            await asyncio.wait([bots_playing], timeout=BOTS_SECONDS)
        if since == seat.table.match.step:
            return Response(status_code=204)
        return JSONResponse(page_data(seat, since))

    @app.post("/api/play/{token}", status_code=204)
    async def play(token: str, play: Play) -> None:
        table, viewer = registry.find(token)
        if viewer is mr.SPECTATOR:
            raise HTTPException(403, "A spectator cannot play.")
        registry.play(table, viewer, mr.parse_action(table.match.state, play.action), play.ticket)

    return app
