from campaign_ledger.domain.three_by_three import Arm


def arm(who, weapon, weapon_class, kind, harm, **more):
    return Arm(
        who=who, weapon=weapon, weapon_class=weapon_class, weapon_kind=kind, harm=harm, **more
    )


def sheet(rules, name):
    return rules.show(name)["3x3"]
