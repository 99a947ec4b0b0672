"""How each of 3x3's events is told."""

from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.three_by_three import events, fight_events, sheet_events
from campaign_ledger.wording import fight_changes
from campaign_ledger.wording.games import Names, Narrators, Told, Verdict, word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Line, number, signed
from campaign_ledger.wording.three_by_three import phrases

narrate = Narrators()
narrate.of(fight_events.Entered)(fight_changes.entered)
narrate.of(fight_events.Left)(fight_changes.left)
narrate.sentence(sheet_events.NpcJoined, msg("{name} joins 3x3 as an NPC."))
narrate.sentence(sheet_events.Rose, msg("{name} stands again."), "good")
narrate.sentence(fight_events.Guarded, msg("{name} fights defensively."))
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
narrate.silent(events.AttackSettled, sheet_events.Veiled, sheet_events.WeaponsStated)


@narrate.of(fight_events.FightBegan)
def _began(event: fight_events.FightBegan, name: Names) -> Told:
    sides = (", ".join(map(name, side)) for side in event.sides or (event.fighters,))
    return Line(_("A fight begins: {names}.", names=" – ".join(sides)), "strong")


@narrate.of(fight_events.FightEnded)
def _ended(event: fight_events.FightEnded, name: Names) -> Told:
    if event.victors:
        text = _("The fight is over. It is won by: {names}.", names=list(map(name, event.victors)))
    elif event.fighters:
        text = _("The fight is over: {names}.", names=list(map(name, event.fighters)))
    else:
        text = _("The fight is over, since everyone has left.")
    return Line(text, "strong")


@narrate.of(sheet_events.Reshaped)
def _reshaped(event: sheet_events.Reshaped, name: Names) -> Told:
    return _(
        "{name} now has: {attributes}. Soaks: {harms}. Reason: {reason}",
        name=name(event.who),
        attributes=phrases.attribute_list(event.attributes),
        harms=phrases.words(event.soaks),
        reason=event.note,
    )


@narrate.of(sheet_events.Disarmed)
def _disarmed(event: sheet_events.Disarmed, name: Names) -> Told:
    who = name(event.who)
    if event.taker:
        return _("{name} parts with a weapon: {weapon}.", name=who, weapon=event.weapon)
    return _("{name} loses a weapon: {weapon}.", name=who, weapon=event.weapon)


@narrate.of(events.HazardStruck)
def _hazard(event: events.HazardStruck, name: Names) -> Told:
    details = f"{phrases.words([event.harm])}, {_('class {number}', number=event.dice)}"
    text = _(
        "{what} ({details}). It strikes: {names}.",
        what=event.note.rstrip(".") if event.note else _p("3x3 hazard", "Harm"),
        details=details,
        names=list(map(name, event.victims)),
    )
    return Line(text, "strong")


@narrate.of(sheet_events.Joined)
def _joined(event: sheet_events.Joined, name: Names) -> Told:
    return _(
        "{name} takes a 3x3 sheet: {attributes}. Soaks: {harms}.",
        name=name(event.who),
        attributes=phrases.attribute_list(event.attributes),
        harms=phrases.words(event.soaks),
    )


@narrate.of(sheet_events.Armed)
def _armed(event: sheet_events.Armed, name: Names) -> Told:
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


@narrate.of(sheet_events.Downed)
def _downed(event: sheet_events.Downed, name: Names) -> Told:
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


@narrate.of(sheet_events.Unharmed)
def _unharmed(event: sheet_events.Unharmed, name: Names) -> Told:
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


@narrate.of(fight_events.NpcsCounted)
def _counted(event: fight_events.NpcsCounted, name: Names) -> Told:
    counts = [f"{name(each.who)} ({phrases.hits_text(each.hits)})" for each in event.summary]
    return Line(", ".join(counts), indent=1)
