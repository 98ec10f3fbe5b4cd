import fc from "fast-check";

/** `FUZZ=50` tries fifty times as much, from another seed. */
export function fuzzing(runs) {
  const times = Number(process.env.FUZZ ?? 1);
  return { seed: times, numRuns: runs * times };
}

/** Short texts made of these pieces. */
export const soup = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((picked) => picked.join(""));

export const WORDS = fc.oneof(
  fc.integer({ min: -1, max: 12 }).map(String),
  fc.constantFrom(
    "",
    "1e9",
    "1e999",
    "0.5",
    "100%",
    "null",
    "true",
    "[]",
    "{}",
    "[[1]]",
    "{a: 1}",
    "__proto__",
    "constructor",
  ),
  fc.constantFrom(..."\"'\n\t\0\x1B,;:[]{}*&!#-", "&a ", "*a", "<<: ", "? ", "9d9kh9", "Ž"),
  fc.string({ maxLength: 6 }),
);

/** A good text with up to three of its words, numbers or marks replaced or repeated. */
export function damaged(text) {
  const tokens = text.match(/[\w%]+|[^\w%]/g);
  const edit = fc.tuple(
    fc.noBias(fc.nat(tokens.length - 1)),
    fc.oneof(WORDS, fc.constantFrom(...tokens)),
  );
  const edited = (edits) => edits.reduce((all, [at, word]) => all.with(at, word), tokens).join("");
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map(edited);
}
