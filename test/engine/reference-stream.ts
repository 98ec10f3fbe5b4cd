import seedrandom from "seedrandom";

const word = (value) => BigInt.asUintN(32, value);

/** MurmurHash3's finaliser. */
function mix(value) {
  let h = word(value);
  h = word((h ^ (h >> 16n)) * 0x85ebca6bn);
  h = word((h ^ (h >> 13n)) * 0xc2b2ae35n);
  return h ^ (h >> 16n);
}

/** The generator as docs/architecture.md defines it, in unsigned arithmetic that cannot overflow. */
export function referenceStream(keyText, run, length) {
  const alea = seedrandom.alea(keyText);
  let last = BigInt(run);
  let [a, b, c, counter] = [0, 1, 2, 3].map(() => (last = mix(BigInt(alea.int32()) + last)));
  return Array.from({ length }, () => {
    const result = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word(word(c << 21n) + (c >> 11n) + result)];
    return Number(result);
  });
}
