"""How long something has waited."""

from datetime import UTC, datetime, timedelta

from campaign_ledger.wording.language import _, _n


def age_of(at: str) -> timedelta:
    return datetime.now(UTC) - datetime.fromisoformat(at)


def age_text(age: timedelta) -> str:
    minutes = age // timedelta(minutes=1)
    if age.days > 0:
        return _n("{n} day ago", "{n} days ago", age.days)
    if minutes >= 60:
        return _n("{n} hour ago", "{n} hours ago", minutes // 60)
    return _n("{n} minute ago", "{n} minutes ago", minutes) if minutes > 0 else _("just now")
