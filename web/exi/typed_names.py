"""What a command gave in short, as a form's pickers have it."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import matches
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS, PIECE_WORDS
from campaign_ledger.domain.exi.state import WORLD


def whole_names(move: Move, campaign: Campaign) -> Iterator[tuple[str, list[str]]]:
    """Otherwise the form that amends `exi hand A B vest` would have no thing picked."""
    typed = {key: value for key, value in move if isinstance(value, str)}
    if attribute := ATTRIBUTE_WORDS.find(typed.get("attribute", "")):
        yield "attribute", [attribute]
    me = WORLD.of(campaign).figures.get(typed.get("who", ""))
    if me is None or me.seen_sheet is None:
        return
    sheet = me.sheet
    pools = {
        "thing": [each.name for each in sheet.things()],
        "piece": [each.name for each in sheet.armour],
        "weapon": [each.name for each in sheet.weapons],
        "technique": [each.name for each in sheet.techniques],
        "spell": [each.name for each in sheet.spells],
        "form": [each.name for each in sheet.forms],
        "item": [each.name for each in sheet.items if move.kind == "exi.use"],
        "name": [each.name for each in me.effects if move.kind == "exi.lift"],
        "ability": [each.name for each in sheet.abilities.all() if move.kind == "exi.improve"],
    }
    place = PIECE_WORDS.find(typed.get("piece", ""))
    worn = [each.name for each in sheet.armour if each.piece == place and not each.stowed]
    for key in pools.keys() & typed.keys():
        if len(found := matches(typed[key], pools[key]) or worn) == 1:
            yield key, found
