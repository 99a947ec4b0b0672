"""One campaign in the middle of every game, and the address of each kind of page in it."""

from fastapi.routing import iter_route_contexts

from campaign_ledger.application.forms import all_moves
from tests.kit import ROOT, campaign, play

NO_PAGES = (
    *("events", "entries/{entry}/receipt", "portraits/{digest}", "requests/{id}/portrait"),
    *("proofs/checkpoint", "proofs/export", "tools/backup", "tools/export"),
    # These two are files to save, with tests of their own.
    *("proofs/checker", "tools/page"),
)
PLAYERS = ("Онегин", "Zot", "Ysolde", "Bo", "Wren")


def play_every_game():
    for name in ("ysolde", "raider"):
        campaign("exi join", ROOT / "examples" / f"{name}.toml")
    campaign("house setup", ROOT / "examples" / "lantern-and-blade.toml")
    play("""
        duel join Онегин --perk fortune --bio "Добрый мой приятель"
        duel join Ленский --perk medicine
        duel join Зарецкий
        duel adjust Онегин --points 3 --reason "Прошлый сезон"
        duel challenge Онегин Ленский
        duel accept Ленский
        duel aim Ленский leg
        duel challenge Зарецкий Онегин
        magic join Zot --int 15 --psy 16 --body 12 --spell ILD:90 --spell VÆRN:80
        magic join Troll --psy 9 --body 40 --npc
        magic cast Zot ILD --target Troll --dice 50,3
        exi fight --side Ysolde --side Raider
        3x3 join Bo
        3x3 join Cy
        3x3 attack Bo Cy --dice 6,6,6
        3x3 fight Bo Cy
        house join Wren
        house add Wren gold 12 --reason "The ferry job"
        house order Wren Bo
        house score gold 1
        house award Zot 2 --reason "A fine spell"
        roll 2d6 --by Wren
    """)
    roll = campaign("log --last 1 --json").json[0]["move"]
    campaign(f"dispute {roll} --by Bo --claim", "Too lucky")
    return roll


def addresses(gm, roll, request):
    """The GM's: one for each route, sheet and move."""
    many = {
        "sheet": [f"sheet?who={who}" for who in (*PLAYERS, "Troll", "Raider")],
        "points": ["points?who=Онегин"],
        "tools/odds": ["tools/odds?who=Онегин&opponent=Ленский"],
        "moves/{kind}": [f"moves/{each.kind}" for each in all_moves()],
    }
    for route in iter_route_contexts(gm.client.app.routes):
        _, seated, path = route.path.partition("{tag}/")
        if seated and "GET" in route.methods and path not in NO_PAGES:
            yield from many.get(path) or [path.format(entry=roll, id=request)]
