"""Bring the catalogues in line with the source, compile them, and list what is untranslated.

python tools/translations.py [PART...]  PART is `core`, `web` or a game's folder; all by default
"""

import ast
import io
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from campaign_ledger.domain.engine.registry import GAMES

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "wording" / "locale"
FOLDERS = [listing.modules.rpartition(".")[2] for listing in GAMES.values()]
PARTS = {language: ["core", "web", *FOLDERS] for language in ("ru", "da")}

_HEADER = "# Campaign Ledger. These translations are model-written."


def source_files(part: str) -> Iterator[Path]:
    for layer in ("domain", "projections", "storage", "wording", "application", "cli", "web"):
        pages = (ROOT / layer).rglob("*.html") if layer == "web" else ()
        for path in sorted([*(ROOT / layer).rglob("*.py"), *pages]):
            names = path.relative_to(ROOT).with_suffix("").parts
            shared = "web" if layer == "web" else "core"
            if next((name for name in names if name in FOLDERS), shared) == part:
                yield path


def _calls(source: Path) -> Iterator[list[object]]:
    """Each call in code or a template: its name, then its arguments where they are constants."""
    text = source.read_text("utf-8")
    if source.suffix == ".html":
        for each in Environment().parse(text).find_all(nodes.Call):
            texts = (arg.value if isinstance(arg, nodes.Const) else None for arg in each.args)
            yield [getattr(each.node, "name", None), *texts]
        return
    calls = [each for each in ast.walk(ast.parse(text)) if type(each) is ast.Call]
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        values = (each.value if isinstance(each, ast.Constant) else None for each in call.args)
        yield [getattr(call.func, "id", None), *values]


def messages_in(
    source: Path, *, helps: bool = True
) -> Iterator[tuple[str | tuple[str, str], str | None]]:
    """Each with its context."""
    for call in _calls(source):
        match call:
            case ["_" | "N_" | "msg" | "BadInput" | "LedgerError" | "NewerVersion", str(text), *_]:
                yield text, None
            case ["Refused" | "Unanswered" | "Damaged" | "Failure", _, str(text), *_]:
                yield text, None
            case ["_n" | "msgn", str(singular), str(plural), *_]:
                yield (singular, plural), None
            case ["_p" | "term", str(context), str(text), *_]:
                yield text, context
            case ["About", str(label), str(help), *_] if helps:
                yield from ((label, "move"), (help, None))
            case ["spelled", _, str(help)]:
                yield help, None
            case ["Input" | "Own", _, label, help] if helps:
                yield from ((label, "field"),) if isinstance(label, str) else ()
                yield from ((help, None),) if isinstance(help, str) else ()


@cache
def _shipped(language: str) -> list[Catalog]:
    paths = sorted((LOCALE / language).glob("*.po"))
    return [read_po(io.BytesIO(each.read_bytes()), locale=language) for each in paths]


def current(language: str, part: str) -> Catalog:
    """The source's messages, in its order, with the translations that the catalogues have."""
    path = LOCALE / language / f"{part}.po"
    old = read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=language)
    catalog = Catalog(
        locale=language,
        header_comment=_HEADER,
        project="Campaign Ledger",
        version="1",
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
    for source in source_files(part):
        for text, context in messages_in(source):
            found = (each.get(text, context) for each in (old, *_shipped(language)))
            known = next((each for each in found if each and each.string), None)
            catalog.add(text, known.string if known else None, context=context)
    return catalog


def untranslated(catalog: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalog
        if message.id
        and not (all(message.string or [""]) if message.pluralizable else message.string)
    ]


def compiled(catalog: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalog)
    return data.getvalue()


def main(wanted: list[str]) -> int:
    missing = 0
    for language, parts in PARTS.items():
        for part in (each for each in parts if each in (wanted or parts)):
            catalog, path = current(language, part), LOCALE / language / f"{part}.po"
            path.parent.mkdir(exist_ok=True, parents=True)
            with path.open("wb") as file:
                write_po(file, catalog, width=0, no_location=True)
            path.with_suffix(".mo").write_bytes(compiled(catalog))
            count = len(untranslated(catalog))
            print(f"{path.relative_to(ROOT)}: {len(catalog)} messages, {count} untranslated")
            missing += count
    return int(missing > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
