"""The duel game's roster, as people keep it in a spreadsheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from pydantic import ValidationError

from campaign_ledger.application.duel.opening_balances import BALANCE_COLUMNS, balances_in
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.inputs.rows import Row, in_row
from campaign_ledger.application.inputs.sheets import Sheet, read_sheet
from campaign_ledger.domain.campaign.characters import id_for
from campaign_ledger.domain.duel import CarryOver, Join
from campaign_ledger.domain.duel.perk_words import read_perks
from campaign_ledger.domain.duel.perks import spelled_perks
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.errors import BadInput, CampaignError, Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.wording.validation import from_validation

_COLUMNS = Vocabulary(
    "roster",
    msg("Column"),
    {
        "full name": (
            *("character", "duellist", "duelist", "fulde navn"),
            *("персонаж", "дуэлянт", "фио", "имя и фамилия", "полное имя"),
        ),
        "name": (
            *("character name", "first name", "firstname", "given name", "navn", "fornavn"),
            *("имя", "имя персонажа"),
        ),
        "middle name": ("middlename", "patronymic", "mellemnavn", "отчество", "отчество персонажа"),
        "last name": (
            *("lastname", "surname", "family name", "efternavn"),
            *("фамилия", "фамилия персонажа"),
        ),
        "player": ("player name", "игрок", "имя игрока", "ник", "spiller"),
        "bio": ("biography", "about", "description", "о себе", "биография", "описание", "biografi"),
        "portrait": ("picture", "portrait url", "портрет", "аватар", "portræt"),
        "perks": (
            "perk",
            "skills",
            "skill",
            "перки",
            "перк",
            "навыки",
            "навык",
            "evner",
            "evne",
            "fordele",
            "fordel",
        ),
        "commoner": ("простолюдин", "borgerlig"),
        **BALANCE_COLUMNS,
    },
)
_NAME_PARTS = ("name", "middle name", "last name")
_HEADER_TRIMMINGS = re.compile(r"\([^()]*\)|^[\s*]+|[\s:*]+$")
_NUMBERED = re.compile(r"[\s_.#№-]*[0-9]+$")
_BETWEEN_PERKS = re.compile(r"[,;|\n\r\t]|\+(?!\s*[0-9])|\s(?:и|and|og|&)\s", re.IGNORECASE)
_NOTHING = frozenset(("", "-", "–", "—", "−", "нет", "none", "n/a", "ingen"))
_YES = frozenset(("yes", "y", "true", "1", "x", "+", "да", "истина", "ja", "sand"))
_NO = _NOTHING | {"no", "n", "false", "0", "ложь", "nej", "falsk"}
_RULED = re.compile(r"[-–—=_`~:+]{3,}")
_TOTAL = re.compile(r"(totals?|sum|итого|всего|i alt)\b([\s:]*|\D{1,30}[0-9].*)")

Columns = Mapping[str, Sequence[int]]


def read_roster(
    files: Files, file: str, encoding: str | None, tab: str | None
) -> list[Join | CarryOver]:
    """Whatever can be told without the ledger is refused here, where its row is known."""
    sheet = read_sheet(files.data(file), file, _header_fit, encoding, tab)
    if sheet is None:
        raise BadInput(
            "{file} has no header. One row must name the columns: name (Имя), and any of "
            "player (Игрок), perks (Перки), bio (О себе), portrait (Портрет).",
            file=file,
        )
    with in_row(file, sheet.header.number):
        columns = _columns(sheet)
    rows = [row for row in sheet.rows if not _is_furniture(row, sheet)]
    files.warnings += _left_out(file, sheet, rows, columns)
    joins: list[Join | CarryOver] = []
    first_rows: dict[str, int] = {}
    for row in rows:
        with in_row(file, row.number):
            _require_aligned(row, sheet.header)
            join = _join(row, columns, files, file)
            name, balances = join.name, _balances(join, row, columns)
            joins += [join, *balances]
            files.places += [f"{file}:{row.number}"] * (1 + len(balances))
            if (first := first_rows.setdefault(name_key(name), row.number)) != row.number:
                raise Refused(
                    "duel.join", "{name} is already in row {row}. Remove one.", name=name, row=first
                )
    if not joins:
        raise BadInput("{file} has no duellist below its header.", file=file)
    return joins


def _column(title: str) -> str | None:
    """Only perks may be spread over numbered columns."""
    title = _HEADER_TRIMMINGS.sub("", title[:100]).strip()
    return "perks" if _COLUMNS.find(_NUMBERED.sub("", title)) == "perks" else _COLUMNS.find(title)


def _header_fit(cells: Sequence[str]) -> int:
    known = {_column(cell) for cell in set(cells) if cell} - {None}
    return len(known) if known & {"full name", "name", "last name"} else 0


def _columns(sheet: Sheet) -> Columns:
    titles = sheet.header.cells
    columns: dict[str, list[int]] = {}
    for index, title in enumerate(titles):
        if key := title and _column(title):
            columns.setdefault(key, []).append(index)
        elif not title and index - 1 in columns.get("perks", ()) and _has_perk(sheet, index):
            # One merged title stands over several columns.
            columns["perks"].append(index)
    rivals = [indexes for key, indexes in columns.items() if key != "perks"]
    if "full name" in columns:
        rivals.append([i for key in ("full name", *_NAME_PARTS) for i in columns.get(key, ())])
    for indexes in rivals:
        if len(indexes) > 1:
            raise BadInput(
                "These columns mean the same: {titles}. Rename or remove all but one.",
                titles=[titles[index] for index in indexes],
            )
    return columns


def _has_perk(sheet: Sheet, index: int) -> bool:
    for row in sheet.rows:
        with suppress(CampaignError):
            if read_perks(tuple(_perks(row.text(index)))):
                return True
    return False


def _is_furniture(row: Row, sheet: Sheet) -> bool:
    """A ruled line, a comment, the header again, or a last row that counts the others."""
    first, *rest = filter(None, row.cells)
    if _RULED.fullmatch("".join(row.cells)) or (first.startswith(("# ", "//")) and not rest):
        return True
    if list(map(name_key, (first, *rest))) == [
        name_key(each) for each in sheet.header.cells if each
    ]:
        return True
    counts = bool(_TOTAL.fullmatch(name_key(first))) and all(each.isdecimal() for each in rest)
    return counts and row is sheet.rows[-1]


def _left_out(file: str, sheet: Sheet, rows: Sequence[Row], columns: Columns) -> Iterator[Message]:
    known = {index for indexes in columns.values() for index in indexes}
    filled = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    unknown = [
        title[:100] or f"#{index + 1}"
        for index, title in enumerate(sheet.header.cells)
        if index not in known and (title or index in filled)
    ]
    if unknown:
        yield msg(
            "{file}: these columns are unknown, and left out: {titles}.", file=file, titles=unknown
        )
    kept = {row.number for row in rows}
    skipped = [row.number for row in sheet.above if sum(map(bool, row.cells)) > 1]
    skipped += [row.number for row in sheet.rows if row.number not in kept]
    if skipped:
        yield msg("{file}: these rows are not read as duellists: {rows}.", file=file, rows=skipped)


def _require_aligned(row: Row, header: Row) -> None:
    if any(row.cells[len(header.cells) :]):
        raise BadInput(
            "This row has more cells than the header. Put quotes around a cell that holds "
            "the separator."
        )


def _join(row: Row, columns: Columns, files: Files, file: str) -> Join:
    def cell(key: str) -> str:
        return "\n".join(map(row.text, columns.get(key, ())))

    def optional(key: str) -> str:
        return "" if name_key(cell(key)) in _NOTHING else cell(key)

    parts = (cell("full name"), cell("name"), optional("middle name"), optional("last name"))
    name = " ".join(" ".join(parts).split())
    id_for(Campaign(), name)
    try:
        join = Join(
            name=name,
            perks=tuple(_perks(cell("perks"))),
            player=cell("player") or None,
            bio=cell("bio") or None,
            portrait=files.portrait(optional("portrait") or None, named_in=file),
            commoner=_yes(cell("commoner")),
        )
    except ValidationError as error:
        raise from_validation(error) from None
    read_perks(join.perks)
    return join


def _perks(text: str) -> Iterator[str]:
    """Each as it is written, unless they mean something only together."""
    lines = [line for line in text.splitlines() if name_key(line) not in _NOTHING]
    parts = [part.strip().strip("•.").strip() for part in _BETWEEN_PERKS.split(text)]
    parts = [part for part in parts if name_key(part) not in _NOTHING]
    with suppress(Refused):
        read_perks(parts)
        return iter(parts)
    return iter(spelled_perks(read_perks(["\n".join(lines)])))


def _balances(join: Join, row: Row, columns: Columns) -> list[CarryOver]:
    def cell(key: str) -> str:
        text = "".join(map(row.text, columns.get(key, ())))
        return "" if name_key(text) in _NOTHING else text

    return balances_in(join.name, cell)


def _yes(text: str) -> bool:
    if name_key(text) not in _YES | _NO:
        raise BadInput("Under commoner write yes or no, not “{typed}”.", typed=text[:100])
    return name_key(text) in _YES
