from campaign_ledger.application.forms import forms
from campaign_ledger.wording.language import use_language
from tests.domain.duel.scenes import accepted


def test_a_plans_choices_are_labelled_in_the_readers_language(rules):
    use_language("ru")
    view = accepted(rules, "fortune").view("A")
    (plan,) = [each for each in forms(view, "A") if each.type == "duel.plan"]
    labels = {each.name: dict(each.choices or ()) for each in plan.fields}
    assert labels["aim"]["leg"] == "в ногу"
    assert labels["fortune"]["miss"] == "промах"
    assert labels["then"]["stop"] == "прекратить"
