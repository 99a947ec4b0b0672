"""What forums and shells make of a checkpoint, an export and a receipt, and what must be read.

Python and the page both run every case.
"""

import json
import re
import textwrap

from tests.trust.forging import ORIGIN, VECTORS, note

NOTE = VECTORS["checkpoint"]["note"]
EARLIER = note(1, bytes(32))
_SIZE, _ROOT = NOTE.split("\n")[1:3]

SCRIPT = r"""
dice salt "1234567890 метель" --from Søren
note «He said "no" -- twice... 8) :D ;) =P [b]x[/b] *y* _z_ C:\new\u0041  a&amp;b <i> 👨‍🚀»
roll 2d6 --for «"luck" -- 8) :D [i]ё[/i] a_b c_d \ www.example.org»
"""
"""Its last roll's receipt, and its export, hold all that a forum likes to change."""


def broken(text, width, by="\n"):
    """Every word longer than `width`."""
    return re.sub(rf"\S{{{width}}}(?=\S)", lambda word: word[0] + by, text)


def wrapped(text, width):
    return re.sub(rf".{{{width}}}(?=.)", lambda line: line[0] + "\n", text)


def through_a_forum(text):
    text = re.sub(r"\\([^A-Za-z0-9])", r"\1", text).replace("--", "—").replace("...", "…")
    text = re.sub(r"8\)|[:;=]-?[DP)(]", "☺", text).replace("  ", " ").replace("&amp;", "&")
    text = re.sub(r"\[/?[biu]\]|</?i>", "", text)
    return re.sub(r"(?<![A-Za-z0-9])([*_])(\w+)\1", r"\2", text)


def through_powershell(text, code_page):
    """Its `>` reads a program's output in the console's code page."""
    return text.encode().decode(code_page, "replace").replace("\n", "\r\n")


ANY = {
    "as written": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no last newline": str.rstrip,
    "indented": lambda text: textwrap.indent(text, " \t"),
    "quoted twice": lambda text: textwrap.indent(text, "> > "),
    "in [code]": lambda text: f"[code]{text.rstrip()}[/code]",
    "in [code], on lines of its own": lambda text: f"[code]\n{text}[/code]\n",
    "fenced": lambda text: f"```\n{text}```",
    "with chat after it": lambda text: f'{text}\nSatisfied? {{}} "Yes" :-}}\nAnna',
    "in a post": lambda text: f"[quote=GM]Итоги {{дня}}: 8\n[code]{text}[/code][/quote]Спасибо!",
    "wrapped at 64": lambda text: wrapped(text, 64),
    "wrapped at 37 and quoted": lambda text: textwrap.indent(wrapped(text, 37), "> "),
    "long words wrapped": lambda text: broken(text, 40),
    "soft hyphens": lambda text: broken(text, 20, "\u00ad"),
    "zero-width spaces": lambda text: broken(text, 7, "\u200b"),
    "one soft hyphen": lambda text: re.sub("(?<=ledger/[0-9a-f]{9})", "\u00ad", text, count=1),
    "curly quotes": lambda text: text.replace('"', "”"),
    "a forum's dashes, smileys and markup": through_a_forum,
} | {
    f"PowerShell in {page}": lambda text, page=page: through_powershell(text, page)
    for page in ("cp866", "cp850", "cp865", "cp437", "cp1251", "cp1252", "gbk", "ascii")
}
"""None of these may change what a checkpoint, an export or a receipt says."""

READABLE = {name: change(NOTE) for name, change in ANY.items()} | {
    "no-break spaces": textwrap.indent(NOTE, "\u00a0").replace("QpQR", "Qp\u00a0\nQR"),
    "hyphen": NOTE.replace("—", "-"),
    "two hyphens": NOTE.replace("—", "--"),
    "question marks": NOTE.replace("—", "???"),
    "entity": NOTE.replace("—", "&mdash;"),
    "bullet": NOTE.replace("—", "[list][*]"),
    "no dash": NOTE.replace("— ", ""),
    "no blank line": NOTE.replace("\n\n", "\n"),
    "one line": NOTE.replace("\n", " "),
    "spaces in long words": broken(NOTE, 16, " "),
    "hyphenated": broken(NOTE, 30, "-\n"),
    "invisible breaks": "\u200b".join(NOTE),
    "a saved web page": textwrap.indent(NOTE, "&gt; ").replace("\n", "<br />"),
    "as JSON": json.dumps({"checkpoint": NOTE, "origin": ORIGIN}),
    "quoted again": f"{NOTE}You wrote:\n{textwrap.indent(NOTE, '> ')}",
    "beside its key": f"{NOTE}{VECTORS['checkpoint']['verifier_key']} of {ORIGIN}.",
    "beside links": f"{NOTE}https://example.org/campaign-ledger/docs /{'0a' * 16}.jpg?x=1",
}

GARBLED = {
    "cut in the signature": NOTE[:-10],
    "no signature": NOTE.partition("—")[0],
    "only the first line": ORIGIN,
    "only the last line": NOTE.partition("\n\n")[2],
    "no size": NOTE.replace(f"\n{_SIZE}\n", "\n"),
    "a letter lost from the root": NOTE.replace(f"{_SIZE}\n{_ROOT}", f"12\n{_ROOT[1:]}"),
    "a letter lost from the origin": NOTE.replace(ORIGIN, ORIGIN[:-1]),
    "two origins": NOTE.replace(ORIGIN, ORIGIN[:-1] + "0", 1),
    "a smiley in the signature": NOTE.replace("QpQR", "Q☺R"),
    "plus signs as spaces": NOTE.replace("+", " "),
    "shortened as a link": NOTE.replace(ORIGIN, ORIGIN[:26] + "…"),
    "in capitals": NOTE.upper(),
    "translated": NOTE.replace("campaign-ledger", "книга-кампании"),
}

NOTES = (
    {name: (f"{EARLIER}\n{text}", [EARLIER, NOTE], None) for name, text in READABLE.items()}
    | {name: (f"{EARLIER}\n{text}", [EARLIER], 7) for name, text in GARBLED.items()}
    | {f"{name}, first": (f"{text}\n{EARLIER}", [EARLIER], 1) for name, text in GARBLED.items()}
    | {"chat": ("See you on Friday", [], None), "spaces": (ORIGIN + " " * 100_000, [], 1)}
)
"""What is pasted, the notes read from it, and the line of one that cannot be read."""

SPOILED_EXPORTS = {
    "twice": lambda text: text + text,
    "an entry after the chat": lambda text: f"{text}Thanks\n{text.splitlines()[1]}",
    "an entry on the last line": lambda text: text.rstrip() + text.splitlines()[1],
    "chat within": lambda text: text.replace('\n{"table"', '\nThanks\n{"table"'),
    "cut short in [code]": lambda text: f"[code]{text[:-30]}[/code]",
    "a wrapped line lost": lambda text: re.sub(".*1234567.*\n", "", wrapped(text, 64)),
}

RECEIPTS = ANY | {
    "spaces in long words": lambda text: broken(text, 50, " "),
    "a soft hyphen in a text": lambda text: text.replace("luck", "lu\u00adck"),
    "quoted again": lambda text: f"{text}\nYou wrote:\n> {text}",
    "spelled otherwise": lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=False),
}
