"""The page's checker in a real browser, on rolls with waves and dropped dice."""

from tests.cli.report.pages import findings, report
from tests.kit import play


def test_every_die_is_checked_and_dropped_ones_are_marked(ledger, visit):
    play(
        """roll 900d2!+(2d6+1)*10
        roll 3d6kh1+2d6!+4dF
        undo --reason x
        roll 4dF+2d6!+3d6kh1
        roll 4d6ro1kh3 --dice 1,6,2,4,3"""
    )
    report()
    tab = visit("page.html")
    found = findings(tab)
    assert (found["dice"][0], found["story"][0]) == ("passed", "passed")
    line = tab.locator("article.move", has_text="4d6ro1kh3").first
    assert line.locator(".die.spent").all_text_contents() == ["1", "2"]
