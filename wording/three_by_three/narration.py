"""How each of 3x3's events is told."""

from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.three_by_three import events, fight_events
from campaign_ledger.wording.games import Names, Narrators, Told, Verdict, word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Line, number, signed
from campaign_ledger.wording.three_by_three import phrases

narrate = Narrators()
narrate.sentence(
    fight_events.FightBegan, msg("A fight begins: {names}."), "strong", names="fighters"
)
narrate.sentence(
    fight_events.FightEnded, msg("The fight is over: {names}."), "strong", names="fighters"
)
narrate.sentence(fight_events.RoundBegan, msg("Round {number} begins."), "strong")
narrate.sentence(fight_events.RoundResumed, msg("Round {number} goes on."), "strong")
narrate.sentence(fight_events.OrderSet, msg("Order of action: {names}."), names="order")
narrate.sentence(fight_events.Declared, msg("{name} declares an action."))
narrate.sentence(fight_events.Moved, msg("{name} moves {metres} m."))
narrate.sentence(fight_events.Acted, msg("{name} acts: {text}"))
narrate.sentence(fight_events.Waited, msg("{name} waits."))
narrate.sentence(fight_events.TurnLost, msg("{name} is out of the fight, and does not act."))
narrate.sentence(
    fight_events.AttackDropped,
    msg("{name} makes no attack: {other} is already out of the fight."),
    other="target",
)
narrate.silent(events.AttackSettled)


@narrate.of(events.Joined)
def _joined(event: events.Joined, name: Names) -> Told:
    return _(
        "{name} takes a 3x3 sheet: {attributes}. Soaks: {harms}.",
        name=name(event.who),
        attributes=phrases.attribute_list(event.attributes),
        harms=phrases.words(event.soaks),
    )


@narrate.of(events.Armed)
def _armed(event: events.Armed, name: Names) -> Told:
    parts = [
        _("class {number}", number=event.weapon_class),
        phrases.words((event.weapon_kind, event.harm)),
    ]
    if event.bonus:
        parts.append(f"{word('3x3.bonus')} {signed(event.bonus)}")
    if event.skill:
        parts.append(f"{word('3x3.skill')} {number(event.skill)}")
    return _(
        "{name} takes a weapon: {weapon} ({details}).",
        name=name(event.who),
        weapon=phrases.weapon_name(event.weapon),
        details=", ".join(parts),
    )


@narrate.of(events.Downed)
def _downed(event: events.Downed, name: Names) -> Told:
    return Line(_p("3x3 fighter", "{name} is down.", name=name(event.who)), "bad", indent=1)


@narrate.of(events.Tried)
def _tried(event: events.Tried, name: Names) -> Told:
    attribute = phrases.words([event.attribute])
    return _("{name} makes a check: {attribute}.", name=name(event.who), attribute=attribute)


@narrate.of(events.Checked)
def _checked(event: events.Checked, name: Names) -> Told:
    if event.success:
        alone = _("{name} passes the check.", name=name(event.who))
        return Verdict(_p("3x3 result", "success"), alone, "good")
    return Verdict(_p("3x3 result", "failure"), _("{name} fails the check.", name=name(event.who)))


@narrate.of(events.Attacked)
def _attacked(event: events.Attacked, name: Names) -> Told:
    text = _(
        "{name} attacks {other} ({how}).",
        name=name(event.who),
        other=name(event.strike.target),
        how=phrases.manner(event.strike),
    )
    return Line(text, "strong")


@narrate.of(events.HitRolled)
def _hit(event: events.HitRolled, name: Names) -> Told:
    if event.success:
        alone = _("{name} is on target.", name=name(event.who))
        return Verdict(_p("3x3 result", "hit"), alone, "good")
    return Verdict(_p("3x3 result", "miss"), _("{name} is off target.", name=name(event.who)))


@narrate.of(events.DodgeRolled)
def _dodge(event: events.DodgeRolled, name: Names) -> Told:
    if event.success:
        alone = _("{name} dodges the attack.", name=name(event.who))
        return Verdict(_p("3x3 result", "dodged"), alone, "good")
    alone = _("{name} fails to dodge the attack.", name=name(event.who))
    return Verdict(_p("3x3 result", "failure"), alone)


@narrate.of(events.Soaked)
def _soaked(event: events.Soaked, name: Names) -> Told:
    return _(
        "{name} soaks {amount} of {damage} by endurance, leaving {left}.",
        name=name(event.who),
        amount=event.damage - event.left,
        damage=event.damage,
        left=event.left,
    )


@narrate.of(events.SoakRolled)
def _halved(event: events.SoakRolled, name: Names) -> Told:
    alone = _("{name}: the damage after the soak is {left}.", name=name(event.who), left=event.left)
    if event.success:
        return Verdict(_("halved to {left}", left=event.left), alone, "good")
    return Verdict(_("not halved"), alone)


@narrate.of(events.Unharmed)
def _unharmed(event: events.Unharmed, name: Names) -> Told:
    return Line(_("{name} loses no hits.", name=name(event.who)), indent=1)


@narrate.of(fight_events.ActionChosen)
def _chosen(event: fight_events.ActionChosen, name: Names) -> Told:
    return Line(_("Action: {action}.", action=phrases.action_text(event.action, name)), indent=1)


@narrate.of(fight_events.Halted)
def _halted(event: fight_events.Halted, name: Names) -> Told:
    names = list(map(name, (event.who, *event.later)))
    return Line(_("The round halts. Still to act: {names}.", names=names), "quiet")


@narrate.of(fight_events.RoundEnded)
def _summary(event: fight_events.RoundEnded, name: Names) -> Told:
    return [
        Line(_("After round {number}:", number=event.number), "strong"),
        *(
            Line(f"{name(each.who)}: {phrases.hits_text(each.hits)}", indent=1)
            for each in event.summary
        ),
    ]
