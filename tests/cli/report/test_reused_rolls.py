"""The checker in a real browser, on a roll that is reused with its dice in another order."""

from tests.cli.report.pages import failures
from tests.kit import campaign
from tests.trust.forging import Draft, start


def test_each_face_must_stay_with_its_die(visit, tmp_path):
    with start(script="roll d6+d10+d6 --dice 5,3,2\nundo --reason x\nroll d10+2d6") as ledger:
        draft = Draft(ledger, "public")
    campaign("checker --lang en --out checker.html")
    for faces, sound in ([3, 5, 2], True), ([5, 3, 2], False), ([3, 2, 5], False):
        draft.event(11)["faces"] = faces
        tab = visit(tmp_path / "checker.html")
        tab.locator("#pasted").fill(draft.as_signed().decode())
        tab.locator("#check").click()
        tab.evaluate("turn")
        assert list(failures(tab)) == ([] if sound else ["dice"])
