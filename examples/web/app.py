"""The routes. A link says who is asking, and every answer is made from that viewer's view."""

from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field

import monsterrules as mr
from examples.web.tables import Table, Tables
from monsterrules import created, pocket

STATIC = Path(__file__).parent / "static"


class Seat(BaseModel):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    bot: Literal["random", "heuristic", "search"] | None = None


class NewGame(BaseModel):
    game: Literal["pocket", "short-pocket", "created-a", "created-b"]
    seats: list[Seat]

    def state(self) -> mr.AnyState:
        players = len(self.seats)
        if "pocket" in self.game:
            return pocket.new_game(players, card_count=8 if self.game == "short-pocket" else None)
        return created.new_game(players, version="A" if self.game == "created-a" else "B")


class Play(BaseModel):
    action: str
    ticket: int


def clicked_on(action: mr.Action) -> str | None:
    """The space or card in the picture that stands for an action."""
    match action:
        case pocket.Move(_, name) | pocket.Field(_, name):
            return name
        case pocket.Give(_, name) | pocket.Take(_, name) | pocket.Pick(_, name):
            return name
        case created.Place(_, name) | created.Discard(_, name):
            return name
        case created.Igor(_, name) | created.Wild(_, name):
            return name
        case created.Scientist():
            return "mad-scientist"
    return None


def page_data(table: Table, viewer: mr.Viewer, since: int) -> dict[str, Any]:
    match, names = table.match, table.names
    view = match.view(viewer)
    return {
        "step": len(match.history),
        "ticket": None if viewer is mr.SPECTATOR else match.ticket(viewer),
        "resign": next(map(str, mr.suggest(view, "resign")), None),
        "picture": mr.render.svg(view, names=names, destinations=True),
        "actions": [
            {"action": str(a), "label": a.describe(names), "target": clicked_on(a)}
            for a in sorted(view.legal_actions, key=lambda a: isinstance(a, created.Discard))
        ],
        "log": [
            {"text": e.describe(names), "rule": f"{e.clause}: {mr.clause(e.clause).text}"}
            for e in match.events(viewer, since=since)
        ],
        "over": view.outcome is not None,
    }


def make_app(folder: Path) -> FastAPI:
    app, tables = FastAPI(openapi_url=None), Tables(folder)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])

    def seated(token: str) -> tuple[Table, mr.Viewer]:
        if token not in tables.by_token:
            raise HTTPException(404, "No game has this link.")
        return tables.by_token[token]

    @app.exception_handler(mr.MonsterRulesError)
    def refused(request: Request, error: mr.MonsterRulesError) -> Response:
        return JSONResponse(
            {"detail": str(error)}, 409 if isinstance(error, mr.IllegalActionError) else 400
        )

    @app.post("/api/games")
    def new_game(game: NewGame) -> list[dict[str, str]]:
        table = tables.open(game.state(), [s.name for s in game.seats], [s.bot for s in game.seats])
        links = zip([*table.names, "Spectator"], [*table.bots, None], table.tokens, strict=True)
        return [{"name": name, "link": f"/play/{token}"} for name, bot, token in links if not bot]

    @app.get("/play/{token}")
    def page(token: str) -> Response:
        seated(token)
        return FileResponse(STATIC / "play.html")

    @app.get("/api/play/{token}")
    def look(token: str, since: int = 0) -> Response:
        table, viewer = seated(token)
        if since == len(table.match.history):
            return Response(status_code=204)
        return JSONResponse(page_data(table, viewer, since))

    @app.post("/api/play/{token}", status_code=204)
    def play(token: str, play: Play) -> None:
        table, viewer = seated(token)
        if viewer is mr.SPECTATOR:
            raise HTTPException(403, "A spectator cannot play.")
        table.play(play.action, viewer, play.ticket)

    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app
