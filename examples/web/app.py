"""The table as a FastAPI app, to which a program can add routes of its own."""

from pathlib import Path

from fastapi import FastAPI

from monsterrules.web import create_app


def make_app(folder: Path) -> FastAPI:
    """Return the table, with its games kept in a folder, and with one route of our own."""
    app = create_app(folder)

    @app.get("/health")
    async def health() -> str:
        return "ok"

    return app
