"""What the checks say, in the report and in the checker.

A script fills in the `{values}` itself, so no sentence here may depend on a number for its form.
"""

from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.wording.audit.beacon import DOUBTS, VERDICTS
from campaign_ledger.wording.audit.proofs import verdict_line
from campaign_ledger.wording.beacon import OTHER_CHAIN
from campaign_ledger.wording.games import word, wording_for
from campaign_ledger.wording.language import N_, _, _p, translated

_FAILURES = {
    "bad_line": N_("Line {line} of the export is damaged or out of place."),
    "cut_short": N_("The export is cut short after entry #{seq}."),
    "out_of_order": N_("Entry #{seq} is missing or out of order: #{found} stands in its place."),
    "no_start": N_("Entry #1, and no other, must start the campaign."),
    "outside_move": N_("Entry #{seq} does not have the number and time of its move."),
    "uncovered": N_("No checkpoint covers the last entries."),
    "too_short": N_("The GM signed {signed} entries, but only {size} are here."),
    "changed": N_(
        "Something from #{first} to #{last} is not as it was when it was signed or saved."
    ),
    "bad_key": N_("The campaign's key is not well formed."),
    "other_campaign": N_("The checkpoint for {size} entries is another campaign's."),
    "not_signed": N_("The checkpoint for {size} entries is not signed with this campaign's key."),
    "bad_opening": N_("The opening of entry #{seq} does not match its seal."),
    "never_sealed": N_("Entry #{seq} may not be sealed."),
    "no_opening": N_("The opening of entry #{seq} is missing."),
    "bad_reveal": N_("Entry #{seq} reveals something that is not sealed."),
    "bad_table": N_("The dice table at #{seq} has a wrong number or size."),
    "early_table": N_("The dice table at #{seq} was committed before it was needed."),
    "no_table": N_("The campaign commits to no dice."),
    "bad_salt": N_("Entry #{seq} salts a table that is old, or has a salt."),
    "bad_slot": N_("Entry #{seq} takes slot {slot}, which is not the next committed slot."),
    "no_slot": N_("The committed roll #{seq} has no slot."),
    "no_roll": N_("Entry #{seq} takes a slot, but is no committed roll."),
    "bad_faces": N_("The faces of roll #{seq} are not its seed's."),
    "bad_seeds": N_("The seeds shown do not lead to the table committed at #{seq}."),
    "bad_reuse": N_("Roll #{seq} does not have the faces of #{entry}."),
    "not_to_the_end": N_("Not checked to the end, as another check failed."),
}

_FINDINGS = {
    "history_holds": N_("The entries from #1 to #{last} are in order, and are those signed."),
    "signature_holds": N_("The record bears this campaign's signature."),
    "seals_hold": N_(
        "No secret was changed before it was shown. Shown: {opened}; still hidden: {sealed}."
    ),
    "dice_hold": N_(
        "The rolls came out as they were fixed in advance, and none was skipped. "
        "Rolls proved: {proved}."
    ),
    "kept_holds": N_("Nothing up to #{size} has changed since. Later entries: {later}."),
    "kept_newer": N_(
        "Your checkpoint goes up to #{signed}, but this record ends at #{size}. Ask the GM for a "
        "newer one. If there is none, entries have been removed."
    ),
    "kept_garbled": N_(
        "The checkpoint at line {line} is cut short or garbled, so it cannot be compared. "
        "Copy all five of its lines again, or take it out."
    ),
    "broke": N_("The check could not finish in this browser: {why}"),
}

_BEACON = {
    "stray_mark": N_("No move accounts for entry #{seq}."),
    "bad_call": N_("The call at #{seq} is out of place, or not well formed."),
    "known_round": N_("The call at #{seq} names a round that was already known."),
    "between_call": N_("Move #{seq} stands between the call at #{call} and its draw."),
    "skipped_call": N_("The draw leaves out the move called at #{call}."),
    "uncalled_move": N_("Move #{seq} is drawn, but no such call is waiting for it."),
    "uncalled_roll": N_("Roll #{seq} was made while the beacon was on, but belongs to no draw."),
    "other_move": N_("Move #{seq} is not the move that was called at #{call}."),
    "hidden_table": N_("Entry #{seq} hides that its table was made after the call."),
    "bad_round": N_("The signature at #{seq} is not the beacon's for round {round}."),
    "rounds_hold": N_("The beacon's signatures are genuine. Draws checked: {draws}."),
    "no_pairing": N_(
        "This browser could not check the beacon's signatures, so the drawn dice are not proved. "
        "Try a newer one, or `campaign verify`."
    ),
    "check_beacon": N_("Beacon"),
    "seen_label": N_("When did you copy the checkpoint of the call? Use this device's time zone."),
    "chain_label": N_("If you trust that chain, paste its description from a source of your own"),
    "other_chain": OTHER_CHAIN,
    "rolls_listed": N_("Rolls: {rolls}"),
    "round_link": N_("Compare the round at {link}"),
    "call_waits": N_("The call at #{call} has not been drawn. Its round is due at {time}."),
    "word_switch_offs": N_("Times that the beacon was switched off"),
    **{f"beacon_{key}": text for key, text in VERDICTS.items()},
    **{f"doubt_{key}": text for key, text in DOUBTS.items()},
}

_RECEIPTS = {
    "bad_run": N_("The entries from #{seq} on are not those that the GM signed."),
    "other_draw": N_("The receipt's draw is not that of roll #{seq}."),
    "not_included": N_("Entry #{seq} is not the one that the GM signed."),
    "not_a_roll": N_("Entry #{seq} is not a roll."),
    "other_roll": N_("The receipt holds a table, salt or path of another roll."),
    "bad_seed": N_("The seed of roll #{seq} is not the one committed to."),
    "paths_hold": N_("The roll is part of the campaign's record, as it was signed at #{size}."),
    "kept_other": N_(
        "It has the same campaign's signature, but was made at #{size}. Only an export can show "
        "that nothing has changed between the two."
    ),
    "roll_of": N_("Roll #{entry} of “{title}”"),
    "salt_given": N_("The salt is “{words}”, from {author}. See that it is what was posted."),
}


def checking_texts() -> dict[str, str]:
    return templates(_FAILURES, _FINDINGS, _BEACON) | {
        "checks": _("Checks"),
        "more": _("Show more"),
        "verdict_running": _("Checking…"),
        "verdict_passed": _("History and committed dice check out"),
        "verdict_failed": _("A check fails"),
        "verdict_unfinished": _("Not everything could be checked"),
        "verdict_kept_foreign": _("Your checkpoint is from another campaign"),
        "verdict_kept_newer": _("Your checkpoint is newer than this record"),
        "verdict_kept_garbled": _("A checkpoint cannot be read"),
        "verdict_kept_unreadable": _("A checkpoint cannot be read"),
        "state_passed": _p("check", "passed"),
        "state_failed": _p("check", "failed"),
        "state_unfinished": _p("check", "unfinished"),
        "state_skipped": _p("check", "not checked"),
        "check_history": _("History"),
        "check_signature": _("Signature"),
        "check_seals": _p("check", "Secrets"),
        "check_dice": _("Dice"),
        "check_rules": _("Rules"),
        "check_kept": _("Your checkpoint"),
        "rules_apart": _(
            "A browser does not check that the rules were applied. That needs the command line: "
            "run `campaign verify` on the export."
        ),
        "kept_label": _("Paste a checkpoint that you kept, with whatever stands around it"),
        "kept_none": _(
            "None is given. Without one that you kept, the GM could have rewritten it all and "
            "signed it anew."
        ),
        "kept_foreign": _(
            "It is another campaign's, so it proves nothing here. Paste one from this game's "
            "thread. If it is from there, this record is not that game's."
        ),
        "kept_unreadable": _(
            "No checkpoint was found. Paste all five lines, from `campaign-ledger/…` to the "
            "signature."
        ),
        "no_crypto": _(
            "This browser offers the page no cryptography, so nothing is checked. Open the page "
            "from a saved file or over https, in a recent browser."
        ),
        "no_ed25519": _("This browser cannot check Ed25519 signatures. Try a newer one."),
        "no_script": _("This page needs JavaScript. Open it in a browser."),
        "newer": _("This is from a newer Campaign Ledger. Get a newer checker."),
        "receipt_limits": _(
            "A receipt shows one roll. It cannot show that the GM did not record another in its "
            "place, or take a second salt. An export can."
        ),
        "glossary": _("What the words mean"),
        "means_checkpoint": _(
            "A checkpoint is the five lines at the end of the GM's post, from “campaign-ledger/” "
            "on. Keep a copy: it gives away any later change to what was recorded before it."
        ),
        "means_committed": _(
            "Committed dice are fixed before play, in an order that the GM cannot change."
        ),
        "means_salt": _(
            "A salt is a number from a player. It is mixed into every later roll, so that the GM "
            "cannot have picked dice that suit."
        ),
        "means_sealed": _(
            "What is sealed is recorded, but hidden from you. It can be checked once the GM "
            "reveals it."
        ),
        "means_export": _(
            "An export is a file with the whole record. A receipt is the proof of one roll."
        ),
        "campaign_key": _("The campaign's key, by which its signature is checked:"),
        "on_word": _("What rests on the GM's word:"),
        "word_entered": _("Rolls of real dice, typed in"),
        "word_unsalted": _("Rolls made before a salt"),
        "word_sealed": _("Sealed rolls"),
        "roll_proved": verdict_line("proved").text,
        "roll_proved_unsalted": verdict_line("proved-unsalted").text,
        "roll_entered": verdict_line("entered").text,
        "roll_sealed": verdict_line("sealed").text,
    }


def checker_texts() -> dict[str, str]:
    own = {
        "intro": _(
            "Give this page an export or a receipt. It checks the history and the dice here in "
            "your browser, and sends nothing anywhere."
        ),
        "file_label": _("Choose a file"),
        "paste_label": _("Or paste it here"),
        "check": _p("button", "Check"),
        "pasted": _("The pasted text"),
        "not_a_record": _(
            "This is neither an export nor a receipt. Ask the GM for one, or use “Save the "
            "export” in a report."
        ),
        "bad_receipt": _(
            "The receipt is cut short or garbled. Copy all of it, with the brackets at both ends."
        ),
        "several_receipts": _("There are several receipts here. Check one at a time."),
        "receipt_holds": _("The receipt is genuine"),
        "kept_same": _("It is the receipt's own checkpoint."),
        "honesty": _(
            "A page is only as honest as its script. Get this one from someone you trust, or "
            "make it yourself with `campaign checker`."
        ),
    }
    return checking_texts() | templates(_RECEIPTS) | own | _purposes()


def _purposes() -> dict[str, str]:
    """Every game's, as the checker may be given any campaign's receipt."""
    rules = (rule for name in ("dice", *GAMES) for rule in wording_for(f"{name}.").rules)
    return {f"purpose:{rule}": word(rule) for rule in rules}


def templates(*groups: dict[str, str]) -> dict[str, str]:
    return {key: translated(template) for group in groups for key, template in group.items()}
