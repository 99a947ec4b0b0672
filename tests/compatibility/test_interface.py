from tests.compatibility.surface import LISTED, facts, pinned
from tests.kit import ROOT


def test_nothing_promised_is_gone_and_nothing_new_is_unpinned():
    today = facts()
    assert sorted(pinned() - today) == [], "this would break programs that use a release"
    assert sorted(today - pinned()) == [], "run python -m tests.compatibility.surface"


def test_the_manual_lists_the_python_api():
    manual = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    listed = [each for path, names in LISTED.items() for each in (path, *(names or ()))]
    assert [each for each in listed if f"`{each}`" not in manual] == []
