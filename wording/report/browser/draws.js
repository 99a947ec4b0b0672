// Calls and draws, as domain/beacon/ follows them. A browser knows no rules, so it believes no refusal.
"use strict";

const QUICKNET = {
  hash: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
  public_key:
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451" +
    "0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
  genesis: 1692803367,
  period: 3,
};
const SPARE_SLOTS = 1024;
const CALLS = ["dice.called", "dice.called-too"];
const TURNS = ["dice.drawn", "dice.drawn-too", "dice.bypassed"];
const BEACON_HEADS = [...CALLS, "dice.beacon-on", "dice.beacon-off", "dice.refused"];
const WHILE_CALLED = ["campaign.note", "campaign.dispute", "dice.beacon-off"];
const CORRECTIONS = ["campaign.undo", "campaign.amend", "campaign.insert", "campaign.reroll"];
const FILLED_IN = ["v", "rules", "held", "recorded"];

const typeOf = (entry) => entry?.event?.type;
const dueOf = (chain, round) => chain.genesis + chain.period * (round - 1);
const linkOf = ({ chain, round }) => `https://api.drand.sh/${chain.hash}/public/${round}`;
const namesChain = (event, chain) => event.chain === (chain === QUICKNET ? undefined : chain.hash);
const wordsOf = (move, ...others) =>
  canonical(Object.fromEntries(Object.entries(move).filter(([key]) => ![...FILLED_IN, ...others].includes(key))));

/** A chain whose hash covers the rest of it; else null. */
async function chainOf(info) {
  if (info === undefined) return QUICKNET;
  const { hash, public_key, genesis, period, group, name } = info ?? {};
  const shaped = /^[0-9a-f]{192}$/.test(public_key) && isHash(group) && typeof name === "string";
  if (!shaped || !isCount(genesis) || !isCount(period) || period < 1 || period > 86400) return null;
  const own = await sha256(u32(period), u64(genesis), unhex(public_key + group), utf8(name === "default" ? "" : name));
  if (hex(own) !== hash) return null;
  return hash === QUICKNET.hash ? QUICKNET : info;
}

function movesIn(entries) {
  const moves = [];
  for (const entry of entries) {
    if (entry.move === moves.at(-1)?.[0].move) moves.at(-1).push(entry);
    else moves.push([entry]);
  }
  return moves;
}

/** Takes whole moves in order, and throws a Failure at the first that is out of place. */
class Draws {
  /** With a `chain`, the beacon is on from the start. */
  constructor(chain) {
    Object.assign(this, { on: Boolean(chain), chain, calls: [], last: null, used: Boolean(chain), switchOffs: 0 });
    this.lastRounds = new Map();
    /** By the number of the move that was drawn. */
    this.found = new Map();
  }

  async follow(entries) {
    for (const move of movesIn(entries)) {
      const [head] = move;
      const turn = turnIn(move);
      if (turn) this.turn(move, turn);
      else if (this.calls.length && (this.last || !this.on)) {
        throw new Failure("skipped_call", { seq: head.seq, call: this.calls[0][0].seq });
      } else if (CALLS.includes(typeOf(head))) this.call(move);
      else this.other(move);
      this.afterCall = CALLS.includes(typeOf(head));
      if (typeOf(head) === "dice.beacon-on") {
        Object.assign(this, { on: true, used: true, chain: await chainOf(head.event.chain) });
        if (!this.chain) throw new Failure("stray_mark", { seq: head.seq });
      }
    }
  }

  call(move) {
    const [{ seq, event }] = move;
    const first = event.type === "dice.called";
    const inPlace = first ? !this.calls.length : this.afterCall && event.round === this.round;
    const plans = plansIn(move);
    const sound =
      this.on &&
      inPlace &&
      plans.length &&
      move.every((entry) => entry.slot === undefined) &&
      plans.every((entry) => !entry.event || (typeOf(entry) === "dice.planned" && isEvent(entry.event.what))) &&
      namesChain(event, this.chain) &&
      isCount(event.round) &&
      Date.parse(event.due) === 1000 * dueOf(this.chain, event.round);
    if (!sound) throw new Failure("bad_call", { seq });
    if (event.round <= (this.lastRounds.get(this.chain.hash) ?? 0)) throw new Failure("known_round", { seq });
    if (first) Object.assign(this, { round: event.round, offAt: 0, lateTable: false, slot: event.first_slot });
    this.calls.push(move);
  }

  other(move) {
    const [head] = move;
    if (typeOf(head) === "dice.refused") throw new Failure("uncalled_move", { seq: head.seq });
    const harmless = (entry) => !entry.sealed && !["dice.committed", "dice.salted"].includes(typeOf(entry));
    if (this.calls.length && !(WHILE_CALLED.includes(typeOf(head)) && move.every(harmless))) {
      throw new Failure("between_call", { seq: head.seq, call: this.calls[0][0].seq });
    }
    const roll = this.on && move.find((entry) => entry.slot !== undefined);
    if (roll) throw new Failure("uncalled_roll", { seq: roll.seq });
    if (typeOf(head) === "dice.beacon-off") {
      Object.assign(this, { on: false, offAt: head.seq, switchOffs: this.switchOffs + 1 });
    }
  }

  turn(move, { seq, event }) {
    const [[head], call, { last, chain, round }] = [move, this.calls.shift(), this];
    const kind = !this.on ? "dice.bypassed" : last ? "dice.drawn-too" : "dice.drawn";
    const refused = typeOf(head) === "dice.refused";
    const named = call && event.type === kind && event.call === call[0].seq && event.round === round;
    if (!named || !namesChain(event, chain) || (refused && move.length !== 2)) {
      throw new Failure("uncalled_move", { seq: head.seq });
    }
    for (const entry of move) {
      if (typeOf(entry) === "dice.salted") throw new Failure("stray_mark", { seq: entry.seq });
      if (entry.slot !== undefined && entry.slot !== this.slot++) throw new Failure("bad_slot", entry);
      this.lateTable ||= typeOf(entry) === "dice.committed";
      if (this.lateTable && entry.slot !== undefined && !event.late_table) throw new Failure("hidden_table", { seq });
    }
    const draw = { chain, round, start: this.offAt || head.seq, signature: null, ...last, callEnd: call.at(-1).seq };
    if (kind === "dice.drawn") {
      if (!/^[0-9a-f]{96}$/.test(event.signature)) throw new Failure("bad_round", { seq, round });
      Object.assign(draw, { signature: event.signature, drawn: seq });
      this.lastRounds.set(chain.hash, round);
    }
    const blind = refused ? [head.seq, "refusal"] : blindness(call, move);
    draw.blind ??= blind;
    this.found.set(head.seq, draw);
    this.last = this.calls.length ? draw : null;
  }
}

const plansIn = (call) => call.slice(1).filter((entry) => entry.sealed || typeOf(entry) !== "dice.committed");

/** On the way, it checks that each of the beacon's events stands where it can. */
function turnIn(move) {
  const [head] = move;
  let turn = null;
  for (const entry of move) {
    const type = typeOf(entry);
    let inPlace = true;
    if (type === "dice.planned") inPlace = CALLS.includes(typeOf(head));
    else if (BEACON_HEADS.includes(type)) inPlace = entry === head && !entry.sealed;
    else if (TURNS.includes(type)) {
      const may = typeOf(head) === "dice.refused" || !BEACON_HEADS.includes(typeOf(head));
      [inPlace, turn] = [may && !entry.sealed && entry !== head && !turn, entry];
    }
    if (!inPlace) throw new Failure("stray_mark", { seq: entry.seq });
  }
  return turn;
}

/** The move's first entry that cannot be checked, and why. Throws if it is not the called move. */
function blindness(call, move) {
  const likeness = compared(plansIn(call), move);
  if (likeness.includes("differs")) throw new Failure("other_move", { seq: move[0].seq, call: call[0].seq });
  const sealed = move.find((entry) => entry.slot !== undefined && !entry.event);
  if (likeness.includes("unseen")) return [move[0].seq, sealed ? "sealed-roll" : "sealed-move"];
  return sealed && [sealed.seq, "sealed-roll"];
}

/** For each part of a plan: `same`, `differs` or `unseen`. */
function compared([first, ...others], move) {
  const [head, plan] = [move[0].event, first.event];
  const typed = move.filter((entry) => typeOf(entry) === "dice.rolled" && entry.event.source === "entered");
  if (!CORRECTIONS.includes(head?.type)) {
    const fits = !others.length && (!plan || !head || hasFacesOf(plan, move, typed));
    return [fits ? sameMove(first, move[0]) : "differs"];
  }
  const revisions = move.flatMap((entry, i) => (typeOf(entry) === "campaign.revised" ? [[entry.event, move[i + 1]]] : []));
  const firstOf = (marker) => (marker?.[0].entries > 0 ? marker[1] : null);
  const target = firstOf(revisions[0]);
  if (!CORRECTIONS.includes(plan?.what.type)) {
    return [head.type === "campaign.reroll" && !others.length ? sameMove(first, target) : "differs"];
  }
  const [dropped, named, replaced] = [head.drop, plan.what.drop, head.replace].map((list) => (Array.isArray(list) ? list : []));
  const fresh = [...(target ? [target] : []), ...replaced.map((n) => firstOf(revisions.find(([{ target }]) => target === n)))];
  const fits =
    wordsOf(head, "drop") === wordsOf(plan.what, "drop") &&
    named.every((number) => dropped.includes(number)) &&
    (plan.drop_illegal || dropped.every((number) => named.includes(number))) &&
    fresh.length === others.length;
  return fits ? [typed.length ? "unseen" : "same", ...others.map((each, i) => sameMove(each, fresh[i]))] : ["differs"];
}

function sameMove(planned, entry) {
  if (!entry) return "differs";
  if (!planned.event || !entry.event) return "unseen";
  const [then, now] = [planned.event.what, entry.event];
  if (wordsOf(then) !== wordsOf(now) || !((now.rules ?? 0) >= (then.rules ?? 0))) return "differs";
  return now.rules === then.rules ? "same" : "unseen";
}

/** Real dice are part of what is called. A d10's 10 and a Fudge die are typed otherwise. */
function hasFacesOf({ faces }, move, typed) {
  if (!Array.isArray(faces)) return !typed.length;
  if (move.some((entry) => entry.slot !== undefined)) return false;
  const [thrown, sides] = ["faces", "sides"].map((key) => typed.flatMap((entry) => entry.event[key]));
  const fits = (given, die) => given === thrown[die] || (!(given >= 1 && given <= sides[die]) && [3, thrown[die]].includes(sides[die]));
  return move.some((entry) => !entry.event) || (faces.length === thrown.length && faces.every(fits));
}

/** The finding on the signatures of these draws. */
async function checkRounds(draws) {
  const signed = [...new Map(draws.filter((each) => each.signature).map((each) => [each.drawn, each])).values()];
  for (const chain of new Set(signed.map((each) => each.chain))) {
    const rounds = signed.filter((each) => each.chain === chain);
    const place = await firstFalseRound(chain.public_key, rounds).catch(() => null);
    if (place === null) return ["no_pairing", {}, "unfinished"];
    if (place >= 0) throw new Failure("bad_round", { seq: rounds[place].drawn, round: rounds[place].round });
  }
  return ["rounds_hold", { draws: signed.length }];
}

/** Why a roll is not `unforeseen`, if it is not. `witness` is as in domain/beacon/verdicts.py. */
function doubtOf({ draw, seq, table, reused }, { sizes, seen, chain }) {
  if (!draw.signature) return "switched-off";
  if (table >= draw.start) return "late-table";
  if (reused) return "reused";
  if (draw.blind && draw.blind[0] <= seq) return draw.blind[1];
  if (draw.chain.hash !== (chain ?? QUICKNET.hash)) return "other-chain";
  if (seen === null) return "unseen";
  if (table > draw.callEnd || !sizes.some((size) => size >= draw.callEnd && size < draw.start)) return "not-covered";
  return seen < dueOf(draw.chain, draw.round) ? null : "seen-late";
}

const beaconVerdict = (doubt) => (["switched-off", "late-table"].includes(doubt) ? "bypassed" : doubt ? "drawn" : "unforeseen");
