"""Times are stored in UTC, and shown in the reader's zone."""

import time
from datetime import datetime
from unittest.mock import patch

import pytest

from campaign_ledger.wording.times import time_text
from tests.kit import campaign, play

DENMARK = "CET-1CEST,M3.5.0,M10.5.0/3"


@pytest.fixture
def zone():
    """It takes POSIX rules, which need no database of zones, and count hours westwards."""
    if not hasattr(time, "tzset"):
        pytest.skip("a process cannot set its zone here")
    with pytest.MonkeyPatch.context() as environment:

        def use(rule):
            environment.setenv("TZ", rule)
            time.tzset()

        yield use
    time.tzset()


def at(now, line):
    with patch("campaign_ledger.storage.writer.datetime") as clock:
        clock.now.return_value = datetime.fromisoformat(now)
        return campaign(line)


@pytest.mark.parametrize(
    ("rule", "stored", "shown"),
    [
        ("UTC0", "2026-03-01T22:04:05Z", "2026-03-01 22:04 UTC"),
        ("MSK-3", "2026-03-01T22:04:05Z", "2026-03-02 01:04 UTC+3"),
        ("NST3:30", "2026-03-01T22:04:05Z", "2026-03-01 18:34 UTC-3:30"),
        (DENMARK, "2026-10-25T00:30:00Z", "2026-10-25 02:30 UTC+2"),
        (DENMARK, "2026-10-25T01:30:00Z", "2026-10-25 02:30 UTC+1"),
        ("MSK-3", "9999-12-31T23:59:59Z", "9999-12-31 23:59 UTC"),
        ("EST5", "0001-01-01T00:00:00Z", "0001-01-01 00:00 UTC"),
        ("MSK-3", "2026-03-01T22:04:05", "2026-03-01 22:04 forum time"),
        ("MSK-3", "2026-02-30T22:04:05Z", "2026-02-30T22:04:05Z"),
    ],
)
def test_a_time_is_labelled_with_its_own_offset(zone, rule, stored, shown):
    zone(rule)
    assert time_text(stored) == shown


def test_pages_show_the_readers_zone_and_json_keeps_utc(zone, ledger):
    zone("MSK-3")
    play("duel join Anna\nduel join Boris")
    line = "duel challenge Anna Boris --when 2099-03-01T19:00+01:00 --json"
    move = at("2099-03-01T22:04:05Z", line).json["move"]
    for command in ("status", "log", f"audit {move}"):
        assert "2099-03-02 01:04 UTC+3" in campaign(command).out
    for command in ("replay", "post"):
        assert "2099-03-01 21:00:00 UTC+3" in campaign(command).out
    assert campaign("log --json").json[-1]["at"] == "2099-03-01T22:04:05Z"
    assert "UTC+3" not in campaign("status --json").out + campaign(f"audit {move} --json").out


def test_a_clock_that_has_gone_back_is_warned_of_once():
    at("2026-03-01T18:00:00Z", "init T --table-size 2")
    assert at("2026-03-01T18:00:00Z", "note Rain").err == ""
    assert "clock has gone back: move #3" in at("2026-03-01T17:59:00Z", "note Sun").err
    assert at("2026-03-01T17:59:30Z", "note Snow").err == ""
    assert "clock has gone back" in at("2025-03-01T18:00:00Z", "undo --reason x").err
    assert campaign("verify --json").json["verdict"] == "verified"
