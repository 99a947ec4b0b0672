"""The page's own arithmetic and checks, in a real browser, against the same cases as `verify`."""

import json

from tests.beacon import forgeries, kit
from tests.cli.report.pages import failures, findings
from tests.kit import campaign, play


def test_the_checker_follows_draws(browser, game, clock, tmp_path):
    campaign("checker --lang en --out checker.html")
    tab, errors = browser.new_page(timezone_id="Europe/Moscow"), []
    tab.on("pageerror", errors.append)
    tab.goto((tmp_path / "checker.html").as_uri())

    def check(text):
        tab.evaluate("text => (take('', () => text), turn)", text)
        return findings(tab)

    def foresight(**typed):
        script = "([id, value]) => { byId(id).value = value; return showFindings() }"
        for each in typed.items():
            tab.evaluate(script, list(each))
        return tab.locator("[data-beacon]").evaluate_all("all => all.map(p => p.dataset.beacon)")

    key, first_false = kit.QUICKNET["public_key"], "([key, rounds]) => firstFalseRound(key, rounds)"
    real = kit.VECTORS["rounds"]
    assert tab.evaluate(first_false, [key, real]) == -1
    assert tab.evaluate(first_false, [key, [*real[:2], kit.MUST_FAIL["negated"], real[2]]]) == 2
    for case in kit.MUST_FAIL.values():
        assert tab.evaluate(first_false, [case.get("public_key", key), [case]]) == 0, case["name"]

    play("roll d6\nroll d20 --hidden\nroll d8")
    kept = campaign("checkpoint").out
    first = kit.rolls_in(kit.draw())[0]["seq"]
    receipt = campaign(f"receipt {first}").out
    clock.to_call(1001)
    campaign("roll d4")
    campaign("dice beacon off --reason x")
    export = campaign("export").out
    found = check(export)
    assert (found["dice"][0], found["beacon"][0]) == ("passed", "passed")
    assert foresight(kept=kept, seen="2023-08-23T18:59:23") == ["unforeseen", "drawn", "bypassed"]
    assert foresight(seen="2023-08-23T18:59:24") == ["drawn", "drawn", "bypassed"]
    assert check(receipt)["beacon"][0] == "passed"
    assert (foresight(), foresight(seen="2023-08-23T18:58")) == (["drawn"], ["unforeseen"])
    altered = json.loads(receipt)
    altered["draw"]["run"][2]["entry"]["event"]["what"]["expression"] = "d20"
    check(json.dumps(altered))
    assert ("history" in failures(tab), foresight(kept="")) == (True, [])

    # Most of these have the same true signature, and a pairing takes a moment.
    tab.evaluate("""() => {
        const [known, work] = [{}, firstFalseRound];
        const named = (all) => all.map((each) => each.round + each.signature);
        firstFalseRound = (key, all) => (known[named(all)] ??= work(key, all));
    }""")
    for name in forgeries.FORGERIES:
        data, why = forgeries.forged(name)
        check(data.decode())
        assert any(why in each for each in failures(tab).values()), name

    tab.evaluate("() => { firstFalseRound = async () => { throw new RangeError() } }")
    state, text = check(export)["beacon"]
    assert (state, "could not check the beacon's signatures" in text) == ("unfinished", True)
    assert (foresight(), errors) == ([], [])
    tab.close()
