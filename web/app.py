"""The routes of one worker, wired together."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib import import_module
from pkgutil import iter_modules

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI

from campaign_ledger.application.club import Club
from campaign_ledger.application.scripts import LineReader
from campaign_ledger.application.sentry import Sentry
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.web import api, entrance, screens
from campaign_ledger.web.admission import BY_BEARER, BY_COOKIE
from campaign_ledger.web.games import screens_of
from campaign_ledger.web.guards import Guards
from campaign_ledger.web.live import Watcher
from campaign_ledger.web.problems import answer_problems
from campaign_ledger.web.rates import Rates
from campaign_ledger.web.settings import THREADS, Settings
from campaign_ledger.web.sharing import Sharing


def create_app(settings: Settings, read_line: LineReader) -> FastAPI:
    """`read_line` reads the demo's play script."""
    club = Club(settings.location)
    watcher, sentry, sharing = Watcher(club), Sentry(club), Sharing(settings)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        current_default_thread_limiter().total_tokens = THREADS
        # Or every full collection would walk the libraries' objects, and hold a request up.
        gc.freeze()
        with closing(club):
            polling = asyncio.create_task(watcher.run())
            with sentry.on_duty():
                yield
            polling.cancel()
            await sharing.close()
        gc.unfreeze()

    app = FastAPI(
        title="Campaign Ledger",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        # A trace would hold a link's token.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.settings, app.state.club, app.state.read_line = settings, club, read_line
    app.state.watcher, app.state.rates = watcher, Rates(settings)
    app.state.sentry, app.state.sharing = sentry, sharing
    modules = [
        import_module(each.name) for each in iter_modules(screens.__path__, f"{screens.__name__}.")
    ]
    app.state.tabs = [tab for each in modules for tab in getattr(each, "TABS", ())]
    app.include_router(api.ROUTES, prefix="/api/{campaign}", dependencies=[BY_BEARER])
    app.include_router(entrance.ROUTES, include_in_schema=False)
    for routes in (
        *(each.ROUTES for each in modules),
        *(screens_of(game).routes for game in GAMES),
    ):
        app.include_router(
            routes, prefix="/c/{campaign}/{tag}", dependencies=[BY_COOKIE], include_in_schema=False
        )
    answer_problems(app)
    app.add_middleware(Guards, settings=settings)
    return app
