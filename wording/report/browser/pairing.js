// BLS12-381, as far as it takes to check drand's signatures. No browser has it built in.
// Only public values pass through, so nothing here needs to run in constant time.
"use strict";

/** The curve is made from −SEED. */
const SEED = 0xd201000000010000n;
const ORDER = SEED ** 4n - SEED ** 2n + 1n;
const PRIME = ((SEED + 1n) ** 2n * ORDER) / 3n - SEED;
const SIGNATURE_TAG = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
const G2_GENERATOR =
  "93e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e" +
  "024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8";

function reduced(number) {
  const rest = number % PRIME;
  return rest < 0n ? rest + PRIME : rest;
}

/** `base` combined with itself `count` times. */
function repeated(combine, neutral, base, count) {
  let result = neutral;
  for (const bit of count.toString(2)) {
    result = combine(result, result);
    if (bit === "1") result = combine(result, base);
  }
  return result;
}

/** A field, with the `b` of its curve y² = x³ + b. `root` is null for a non-square. */
const Fp = {
  zero: 0n,
  one: 1n,
  b: 4n,
  add: (a, b) => reduced(a + b),
  sub: (a, b) => reduced(a - b),
  mul: (a, b) => (a * b) % PRIME,
  scale: (a, k) => reduced(a * k),
  inverse: (a) => repeated(Fp.mul, 1n, a, PRIME - 2n),
  parts: (a) => [a],
  from: ([a]) => a,
  root(a) {
    const root = repeated(Fp.mul, 1n, a, (PRIME + 1n) / 4n);
    return Fp.mul(root, root) === a ? root : null;
  },
};

/** [a, b] is a + bi. `parts` are in the order in which they are written and compared. */
const Fp2 = {
  zero: [0n, 0n],
  one: [1n, 0n],
  b: [4n, 4n],
  add: ([a, b], [c, d]) => [reduced(a + c), reduced(b + d)],
  sub: ([a, b], [c, d]) => [reduced(a - c), reduced(b - d)],
  mul: ([a, b], [c, d]) => [reduced(a * c - b * d), reduced(a * d + b * c)],
  scale: ([a, b], k) => [reduced(a * k), reduced(b * k)],
  inverse: ([a, b]) => Fp2.scale([a, -b], Fp.inverse(reduced(a * a + b * b))),
  parts: ([a, b]) => [b, a],
  from: ([b, a]) => [a, b],
  root([a, b]) {
    if (b === 0n) return Fp.root(a) === null ? [0n, Fp.root(PRIME - a)] : [Fp.root(a), 0n];
    const [norm, half] = [Fp.root(reduced(a * a + b * b)), (PRIME + 1n) / 2n];
    if (norm === null) return null;
    const real = Fp.root(reduced((a + norm) * half)) ?? Fp.root(reduced((a - norm) * half));
    return [real, Fp.mul(b, Fp.inverse(2n * real))];
  },
};

const isZero = (field, value) => field.parts(value).every((part) => part === 0n);
const infinityOf = (field) => [field.zero, field.one, field.zero];

/** Points are projective, [x, y, z]. Renes, Costello and Batina's formula has no special case. */
function pointSum({ add, sub, mul, scale, b }, [x1, y1, z1], [x2, y2, z2]) {
  const [xx, yy, zz] = [mul(x1, x2), mul(y1, y2), mul(z1, z2)];
  const [xy, yz] = [add(mul(x1, y2), mul(x2, y1)), add(mul(y1, z2), mul(y2, z1))];
  const b3 = scale(b, 3n);
  const [xz, bzz, xx3] = [mul(b3, add(mul(x1, z2), mul(x2, z1))), mul(b3, zz), scale(xx, 3n)];
  const [less, more] = [sub(yy, bzz), add(yy, bzz)];
  return [sub(mul(xy, less), mul(yz, xz)), add(mul(more, less), mul(xx3, xz)), add(mul(yz, more), mul(xx3, xy))];
}

const multiple = (field, point, count) => repeated((p, q) => pointSum(field, p, q), infinityOf(field), point, count);

/** Null for all but the one spelling of a point of the prime subgroup, other than infinity. */
function decodePoint(field, text) {
  const length = 96 * field.parts(field.zero).length;
  if (typeof text !== "string" || text.length !== length || !/^[89ab][0-9a-f]*$/.test(text)) return null;
  const parts = text.match(/.{96}/g).map((digits) => BigInt(`0x${digits}`));
  const larger = Boolean(parts[0] & (1n << 381n));
  parts[0] &= (1n << 381n) - 1n;
  if (parts.some((part) => part >= PRIME)) return null;
  const x = field.from(parts);
  const y = field.root(field.add(field.mul(x, field.mul(x, x)), field.b));
  if (y === null) return null;
  const isLarger = field.parts(y).find((part) => part !== 0n) > PRIME / 2n;
  const point = [x, isLarger === larger ? y : field.sub(field.zero, y), field.one];
  return isZero(field, multiple(field, point, ORDER)[2]) ? point : null;
}

/** The simplified SWU map, then the isogeny. */
function mapToCurve(u) {
  const curve = (x) => reduced(x ** 3n + SWU_A * x + SWU_B);
  const zu2 = reduced(SWU_Z * u * u);
  const t = reduced(zu2 * zu2 + zu2);
  let x = reduced(SWU_B * (t + 1n) * Fp.inverse(reduced(SWU_A * (t ? -t : SWU_Z))));
  let y = Fp.root(curve(x));
  if (y === null) y = Fp.root(curve((x = Fp.mul(zu2, x))));
  if (y % 2n !== u % 2n) y = reduced(-y);
  const [xOver, xUnder, yOver, yUnder] = ISOGENY.map((terms) => terms.reduceRight((sum, term) => reduced(sum * x + term)));
  const z = Fp.mul(xUnder, yUnder);
  return z ? [Fp.mul(xOver, yUnder), reduced(y * yOver * xUnder), z] : infinityOf(Fp);
}

async function hashToCurve(message) {
  const tag = joined([utf8(SIGNATURE_TAG), [SIGNATURE_TAG.length]]);
  const first = await sha256(new Uint8Array(64), message, [0, 128, 0], tag);
  let [block, digits] = [new Uint8Array(32), ""];
  for (let count = 1; count <= 4; count++) {
    block = await sha256(block.map((byte, i) => byte ^ first[i]), [count], tag);
    digits += hex(block);
  }
  const points = digits.match(/.{128}/g).map((half) => mapToCurve(reduced(BigInt(`0x${half}`))));
  return multiple(Fp, pointSum(Fp, ...points), SEED + 1n);
}

/** An element of the big field is six of Fp2: the coefficients of w⁰ to w⁵, where w⁶ = 1 + i. */
const BIG_ONE = [Fp2.one, ...Array(5).fill(Fp2.zero)];

function bigProduct(f, g) {
  const [real, imaginary] = [Array(12).fill(0n), Array(12).fill(0n)];
  for (const [i, [a, b]] of f.entries()) {
    for (const [j, [c, d]] of g.entries()) {
      real[i + j] += a * c - b * d;
      imaginary[i + j] += a * d + b * c;
    }
  }
  return f.map((_, k) => {
    const [c, d] = [real[k + 6], imaginary[k + 6]];
    return [reduced(real[k] + c - d), reduced(imaginary[k] + c + d)];
  });
}

/** Miller's loop, for a point of G1 and one of G2 that has z = 1. */
function miller([px, py, pz], [qx, qy]) {
  const { add, sub, mul, scale, inverse, zero } = Fp2;
  let [f, x, y] = [BIG_ONE, qx, qy];
  const follow = (slope, otherX) => {
    const line = [scale(sub(mul(slope, x), y), pz), zero, scale(slope, -px), [py, 0n], zero, zero];
    const nextX = sub(mul(slope, slope), add(x, otherX));
    [f, x, y] = [bigProduct(f, line), nextX, sub(mul(slope, sub(x, nextX)), y)];
  };
  for (const bit of SEED.toString(2).slice(1)) {
    f = bigProduct(f, f);
    follow(mul(scale(mul(x, x), 3n), inverse(add(y, y))), x);
    if (bit === "1") follow(mul(sub(qy, y), inverse(sub(qx, x))), qx);
  }
  return f;
}

/** The rest of the final power, p⁶ − 1, gives 1 exactly where the odd coefficients are zero. */
function pairingsAreEqual([x, y, z], q1, p2, q2) {
  const f = bigProduct(miller([x, reduced(-y), z], q1), miller(p2, q2));
  const g = repeated(bigProduct, BIG_ONE, f, (PRIME ** 6n + 1n) / ORDER);
  return !g.every((each) => isZero(Fp2, each)) && g.every((each, k) => k % 2 === 0 || isZero(Fp2, each));
}

/** The index of the first of `rounds` whose signature is not that key's; −1 if all are. */
async function firstFalseRound(publicKey, rounds) {
  const [key, generator] = [publicKey, G2_GENERATOR].map((text) => decodePoint(Fp2, text));
  const sums = [[infinityOf(Fp), infinityOf(Fp)]];
  // One pairing serves for all. With a random weight on each, two false ones cannot cancel out.
  for (const { round, signature } of key ? rounds : []) {
    const point = decodePoint(Fp, signature);
    if (!point) break;
    const weight = BigInt(`0x1${hex(crypto.getRandomValues(new Uint8Array(10)))}`);
    const pair = [point, await hashToCurve(await sha256(u64(round)))];
    sums.push(pair.map((each, i) => pointSum(Fp, sums.at(-1)[i], multiple(Fp, each, weight))));
    await pause();
  }
  let [good, bad] = [0, sums.length];
  for (let count = bad - 1; count > good; count = (good + bad) >> 1) {
    if (pairingsAreEqual(sums[count][0], generator, sums[count][1], key)) good = count;
    else bad = count;
    await pause();
  }
  return good === rounds.length ? -1 : good;
}
