"""The table as a FastAPI app, to which a program can add routes of its own."""

from pathlib import Path

from fastapi import FastAPI

from monsterrules.web import create_app


def make_app(folder: Path) -> FastAPI:
    app = create_app(folder)

    @app.get("/health")
    async def health() -> str:
        return "ok"

    return app
