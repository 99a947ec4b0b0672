"""Jinja's templates, and the styles and scripts that every page has."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from secrets import token_hex

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from campaign_ledger.web.faces import hue, initials
from campaign_ledger.wording import language, page
from campaign_ledger.wording.errors import worded
from campaign_ledger.wording.games import word
from campaign_ledger.wording.markups.terminal import defused

EVIDENCE = ["said", "source", "when"]
"""The fields that every move has, for a player's own words. Forms fold them away."""
_HERE = Path(__file__).parent


@cache
def _environment() -> Environment:
    """A template stands beside its screen's code, and is named by its path from `web/`."""
    environment = Environment(
        loader=FileSystemLoader([_HERE / "layout", _HERE]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_as_text,
    )
    environment.globals |= {
        **{name: getattr(language, name) for name in ("_", "_n", "_p", "say", "language")},
        **{each.__name__: each for each in (worded, word, page.number, page.signed)},
        **{each.__name__: each for each in (asset_url, hue, initials)},
        "new_key": lambda: token_hex(12),
        "EVIDENCE": EVIDENCE,
        "LANGUAGE_NAMES": [("en", "English"), ("ru", "Русский"), ("da", "Dansk")],
    }
    return environment


def _as_text(value: object) -> object:
    """A user's direction mark or control character must not act on the page around it."""
    if type(value) is str and not value.isprintable():
        return "\n".join(map(defused, value.splitlines()))
    return "" if value is None else value


def render(template: str, /, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(values))


@cache
def asset(kind: str) -> bytes:
    """All styles as one file, or all scripts. The saved page's look comes first."""
    shared = files("campaign_ledger.wording.report.browser").joinpath("page.css")
    own = sorted(_HERE.rglob(f"*.{kind}"), key=lambda path: (path.parent.name != "layout", path))
    return b"\n".join(each.read_bytes() for each in [*[shared] * (kind == "css"), *own])


@cache
def asset_url(kind: str) -> str:
    return f"/static/console.{kind}?v={sha256(asset(kind)).hexdigest()[:12]}"
