"""Seeded campaigns of random moves, corrections and reveals."""

import re
from contextlib import suppress

from campaign_ledger.domain.errors import Refused
from campaign_ledger.projections.duel import late_moves
from campaign_ledger.projections.situation import awaited
from campaign_ledger.wording.errors import error_text

NAMES = ("Anna", "Boris", "Vera", "Gleb")
PERKS = ("accuracy", "quickness", "fortune", "socialite", "medicine", "iron-will", "endurance")
AIMS = ("body", "leg", "arm", "chest", "air")


def join(rng, name):
    return f"duel join {name} " + " ".join(f"--perk {each}" for each in rng.sample(PERKS, 2))


def aim(rng, name):
    orders = rng.choice(["", "", "", "--fortune ask", "--fortune miss,hit"])
    verb = rng.choice(["aim", "aim", "plan"])
    return f"duel {verb} {name} {rng.choice(AIMS)} --delay {rng.randrange(3)} {orders}"


def anything(rng):
    name, other = rng.sample(NAMES, 2)
    return rng.choice(
        [
            f"duel challenge {name} {other}",
            f"duel challenge {name} {other}",
            f"duel adjust {name} --{rng.choice(['wounds', 'vice', 'honor'])} 3 --reason x",
            "roll d6 " + rng.choice(["", "--hidden", f"--to {name}", "--dice 3"]),
            "roll d6 " + rng.choice(["", "--hidden", f"--to {name}", "--hidden --dice 3"]),
            f"rule duel.perks {rng.choice(['open', 'secret'])}",
            f"dice salt {rng.randrange(10**12)} --from {name}",
            "note Rain",
            f"duel challenge {name} {other} --when 2026-03-0{rng.randint(1, 9)}T12:00",
            rng.choice([f"duel withdraw {name}", f"duel forfeit {name} --reason x"]),
            f"duel carry-over {name} --vice 3 --points 7",
        ]
    )


def awaited_move(rng, campaign):
    if not (waiting := awaited(campaign)):
        return anything(rng)
    _, (who, what, *_) = rng.choice(waiting)
    return {
        "answer": f"duel accept {who}",
        "declaration": aim(rng, who),
        "fire": f"duel fire {who}",
        "fortune": f"duel fortune {who} {rng.choice(['keep', 'reroll', 'reroll own'])}",
        "decision": f"duel {rng.choice(['stop', 'continue'])} {who}",
    }[what]


def late_fortune(rng, view):
    rolls = [each for _, each in view.standing_entries(["dice.rolled", "dice.reused"])][-5:]
    if not rolls:
        return anything(rng)
    roll = rng.choice(rolls)
    who = rng.choice([roll.event.who, roll.event.against]) or "Anna"
    return f"duel fortune {who} reroll --roll {roll.seq}"


def correction(rng, view):
    seq = rng.randint(3, view.size)
    move = view.version_at(seq).move
    if move and move.kind == "duel.join":
        line = join(rng, move.name)
    elif move and move.kind in ("duel.aim", "duel.plan"):
        line = aim(rng, move.who)
    else:
        line = anything(rng)
    undo = f"undo {seq if rng.random() < 0.5 else ''}"
    forgotten = awaited_move(rng, view.campaign_before(view.version_at(seq).number))
    insert = f'insert --before {seq} --with "{rng.choice([line, forgotten])}"'
    later = f'--replace {rng.randint(seq, view.size)} "{anything(rng)}"'
    fix = rng.choice([undo, insert, *[f'amend {seq} --with "{line}"'] * 2])
    return f"{fix} --reason x {rng.choice(['', '', '--drop-illegal', later])}"


def play_at_random(table, rng, steps):
    """Refused lines are passed over, but a correction is tried again with the drops advised."""
    table.given("\n".join(join(rng, name) for name in NAMES))
    for _ in range(steps):
        view, chance = table.batch.view(), rng.random()
        if rng.random() < 0.3 and (late := list(late_moves(view, None))):
            move, _ = rng.choice(late)
            line = f"duel fortune {move.who} reroll --roll {move.roll}"
        elif chance < 0.55:
            line = awaited_move(rng, view.campaign)
        elif chance < 0.60:
            line = late_fortune(rng, view)
        elif chance < 0.75:
            line = anything(rng)
        elif chance < 0.95:
            line = correction(rng, view)
        else:
            line = "reveal " + rng.choice(["", *[str(rng.randint(3, view.size))] * 4])
        try:
            table.when(line)
        except Refused as refusal:
            drops = re.findall(r"--drop \d+", error_text(refusal))
            if 0 < len(drops) < 6:
                with suppress(Refused):
                    table.when(" ".join([line, *drops]))
