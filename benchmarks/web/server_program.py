"""`python -m benchmarks.web.server_program ledger|bare LOCATION`: one worker, on any free port."""

import json
import os
import sys
from pathlib import Path

from fastapi import FastAPI
from sqlalchemy import Engine, QueuePool, create_engine, text

from campaign_ledger.storage.databases.sqlite import connect_to_ledger
from campaign_ledger.web import server
from campaign_ledger.web.settings import Settings

_FACTORIES = {"ledger": "campaign_ledger.cli.commands.server:worker", "bare": "__main__:bare"}


def bare() -> FastAPI:
    """The baseline: one row is committed, or one is read, as durably as a ledger does it."""
    engine, app = _engine(server.workers_settings().location), FastAPI()
    with engine.begin() as connection:
        connection.execute(text("CREATE TABLE bare (id TEXT PRIMARY KEY, body TEXT)"))
        connection.execute(text("INSERT INTO bare VALUES ('first', 'row')"))

    @app.post("/moves", status_code=201)
    def commit(body: dict[str, object]) -> dict[str, str]:
        row = {"id": os.urandom(8).hex(), "body": json.dumps(body)}
        with engine.begin() as connection:
            connection.execute(text("INSERT INTO bare VALUES (:id, :body)"), row)
        return row

    @app.get("/status")
    def read() -> dict[str, str]:
        with engine.connect() as connection:
            return {"body": connection.scalar(text("SELECT body FROM bare WHERE id = 'first'"))}

    return app


def _engine(location: str) -> Engine:
    if location.startswith("postgresql:"):
        return create_engine(location.replace(":", "+psycopg:", 1))
    (path := Path(location)).touch()
    return create_engine(
        "sqlite://", creator=lambda: connect_to_ledger(path, 30), poolclass=QueuePool
    )


if __name__ == "__main__":
    listener = server.listen("127.0.0.1", 0)
    # One seat sends as fast as it is answered, which the rate limit would turn away.
    settings = Settings(
        sys.argv[2], os.urandom(16).hex(), port=listener.getsockname()[1], burst=10**9
    )
    print(json.dumps({"url": settings.local_url}), flush=True)
    server.run(_FACTORIES[sys.argv[1]], settings, listener)
