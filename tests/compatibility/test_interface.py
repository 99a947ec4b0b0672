from ast import literal_eval

from tests.compatibility.surface import LISTED, facts, folded, pinned, unfolded
from tests.kit import ROOT


def requirements(listed):
    parted = (each.partition(" requires ") for each in listed)
    return [(name, set(literal_eval(needs))) for name, _, needs in parted if needs]


def broken(promised, today):
    """To require less than before breaks nothing."""
    now = dict(requirements(today))
    return sorted(
        fact
        for fact in promised - today
        if not any(name in now and now[name] <= needs for name, needs in requirements([fact]))
    )


def test_requiring_more_breaks_a_promise_and_requiring_less_does_not():
    promised = {"f requires ['a']"}
    assert broken(promised, {"f requires []"}) == []
    assert broken(promised, {"f requires ['a', 'b']"}) == broken(promised, set()) == [*promised]


def test_shared_options_are_written_once_and_lose_no_promise():
    promised = {f"command log takes {flag}" for flag in ("--json", "--lang", "--ledger", "--as")}
    lines = [line for line in folded(promised) if line.startswith("command")]
    assert lines == ["command log shares common", "command log takes --as"]
    assert unfolded(folded(promised)) == promised


def test_nothing_promised_is_gone_and_nothing_new_is_unpinned():
    today = facts()
    assert broken(pinned(), today) == [], "this would break programs that use a release"
    assert sorted(today - pinned()) == [], "run python -m tests.compatibility.surface"


def test_the_manual_lists_the_python_api():
    manual = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    listed = [each for path, names in LISTED.items() for each in (path, *(names or ()))]
    assert [each for each in listed if f"`{each}`" not in manual] == []
