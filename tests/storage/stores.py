"""The two stores as fixtures, and ways to damage a ledger behind its back."""

import multiprocessing
import os
import sqlite3
from contextlib import closing
from uuid import uuid4

import pytest

from campaign_ledger.domain.dice.moves import FreeRoll

ROLL = FreeRoll(expression="2d6")
HIDDEN = FreeRoll(expression="d20", hidden=True)
ROLL_ENTRIES = 4
"""The move, its dice, their sum and its total. The start of a campaign has two entries."""

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def on_server(location):
    return "://" in location


def beside(location):
    """A free place in the same store."""
    name = uuid4().hex
    return f"{location.partition('#')[0]}#{name}" if on_server(location) else f"{name}.db"


def sql(location, statement, *, guarded=False):
    """`{mine}` picks the campaign's rows. Unless `guarded`, the triggers are out of the way."""
    url, _, name = location.partition("#")
    mine = f"(SELECT id FROM campaigns WHERE name = '{name or 'campaign'}')"
    statement = statement.format(mine=f"campaign = {mine}", me=f"id = {mine}")
    if on_server(location):
        import psycopg

        connection = psycopg.connect(url, autocommit=True)
        if not guarded:
            connection.execute("SET session_replication_role = replica")
    else:
        connection = sqlite3.connect(location, isolation_level=None)
        triggers = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
        if not guarded and not statement.startswith("SELECT"):
            for (trigger,) in connection.execute(triggers).fetchall():
                connection.execute(f"DROP TRIGGER {trigger}")
    with closing(connection):
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def rows(location, table):
    return sorted(row[1:] for row in sql(location, f"SELECT * FROM {table} WHERE {{mine}}"))


def roll(ledger, times):
    """Every second roll is hidden."""
    with ledger.batch() as batch:
        return [batch.record(HIDDEN if i % 2 else ROLL) for i in range(times)]


def in_processes(work, arguments):
    with multiprocessing.get_context("fork").Pool(len(arguments)) as pool:
        return pool.starmap(work, arguments, chunksize=1)
