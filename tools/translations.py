"""Bring the catalogues in line with the source, compile them, and list what is untranslated.

python tools/translations.py [PART...]  PART is `core`, a game's folder or `others`; all by default
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from campaign_ledger.domain.engine.registry import GAMES

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "wording" / "locale"
FOLDERS = [listing.modules.rpartition(".")[2] for listing in GAMES.values()]
PARTS = {"ru": ["core", *FOLDERS], "da": ["core", "magic", "others"]}

_OTHERS = ("domain/*/rulings.py", "cli/commands/duel/reports.py", "wording/duel/tables.py")
"""What every campaign shows of the games that it does not play: `rule`, `score` and `duels`."""

_HEADER = "# Campaign Ledger. These translations are model-written."
_KEYWORDS = {
    "_": None,
    "N_": None,
    "msg": None,
    "_n": (1, 2),
    "msgn": (1, 2),
    "_p": ((1, "c"), 2),
    "term": ((1, "c"), 2),
}


def source_files(language: str, part: str) -> Iterator[Path]:
    for layer in ("domain", "projections", "storage", "wording", "application", "cli"):
        for path in sorted((ROOT / layer).rglob("*.py")):
            names = path.relative_to(ROOT).with_suffix("").parts
            owner = next((name for name in names if name in FOLDERS), "core")
            if owner not in PARTS[language] and any(map(path.match, _OTHERS)):
                owner = "others"
            if owner == part:
                yield path


def current(language: str, part: str) -> Catalog:
    """The source's messages, in its order, with the translations that the catalogue has."""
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
    for source in source_files(language, part):
        for _, text, _, context in extract_from_file("python", source, _KEYWORDS):
            known = old.get(text, context)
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
