"""The manual's examples are run, and its reference and links are kept true."""

import re
import shutil

import pytest

from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.domain.engine.registry import GAMES, moves_of
from tests.kit import ROOT, campaign
from tools import reference

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMANDS = dict(reference.commands())


def text_of(page):
    return page.read_text(encoding="utf-8")


def squeezed(text):
    return " ".join(text.split())


def run_session(block):
    """Each line after a command must occur in what it prints."""
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *expected = step.splitlines()
        refused = bool(expected) and expected[0].startswith(("Refused", "Afvist"))
        result = campaign(command, code=int(refused))
        for line in expected:
            if line.strip() != "...":
                assert squeezed(line) in squeezed(result.out + result.err), command


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(text_of(p))], ids=lambda p: p.name
)
def test_examples_run(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True)
    names = {}
    for language, block in BLOCK.findall(text_of(page)):
        if language == "console":
            run_session(block)
        else:
            exec(compile(block, page.name, "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text_of(PAGES[0])] == []


def test_the_manual_lists_every_move_that_is_an_adjustment():
    page = text_of(ROOT / "docs/check-your-gm.md")
    for game in GAMES:
        always = re.search(rf"^\| `{game}` \|(.*?)\|", page, re.MULTILINE)[1]
        listed = {f"{game} {name}" for name in re.findall("`(.*?)`", always)}
        assert listed == {each.command() for each in moves_of(game) if each.about.gms_word}


def test_the_command_reference_is_current():
    assert text_of(reference.PAGE) == reference.reference(), "run python tools/reference.py"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_help_and_an_example_that_parses(name):
    leaf, shown = COMMANDS[name], campaign(f"{name} --help").out
    assert leaf.declared.examples
    assert all(param.help for param in leaf.params)
    for example in leaf.declared.examples:
        assert f"{example} ".startswith(f"{name} ")
        assert f"campaign {example}" in shown
        leaf.make_context(name, split_words(example)[len(name.split()) :])
