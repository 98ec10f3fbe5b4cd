// The words that say when a trait or a reaction comes into play.
import { targetsIn } from "./aim.js";
import { Move, type Step } from "./move.js";
import { type Meaning, readMove } from "./reading.js";
import { found, SELF } from "./wording.js";

const NEAR = String.raw`(?: (?:while )?within \d+ feet(?: of (?:it|the [a-z]+))?)?`;
const IS_HIT = `(?:when(?:ever)? |trigger: )(?:${SELF} is hit (?:by|with)|(?:a creature|an enemy)${NEAR} hits ${SELF} with) an? (?<melee>melee )?(?:weapon )?attack(?: roll)?${NEAR}[,.](?: response:)?`;
const TOUCHES = `(?:a|any) creature that (?:touches ${SELF} or )?hits ${SELF} with a (?<melee>melee) (?:weapon )?attack${NEAR}`;
const AROUND = String.raw`(?:within \d+ feet(?: of (?:it|the [a-z]+|[a-z]+))?|in an? \d+ feet emanation(?: originating from (?:it|the [a-z]+))?)`;
const IS_MISSED = `(?:when(?:ever)? |trigger: )(?:a creature|an enemy)${NEAR} misses ${SELF} with an? (?:melee )?(?:weapon )?attack(?: roll)?[,.](?: response:)?`;
const STARTS_NEAR = String.raw`(?:a|any|each) (?:creature|enemy)(?: other than [a-z ]+)? that (?:starts|ends) its turn ${AROUND}`;
const OWN_TURN = String.raw`at the (?:start|end) of each of (?:its|${SELF}'s) turns, each (?:creature|enemy) ${AROUND}`;

/** In 2024, an aura's moment stands inside its save. */
const SAVE_FIRST = new RegExp(String.raw`^(?<save>[a-z]{3} save: dc \d+), (?<whom>${STARTS_NEAR})`);

const EVERYONE = `(?:everyone|each creature|all creatures|each enemy) ${AROUND}`;

type Reader = (text: string) => Meaning | undefined;
type Trigger = readonly [source: string, keys: (words: string) => Step];

const whenHit = (words: string): Step => ({
  on: "was hit",
  when: /melee/.test(words) ? "melee" : "attack",
});
const edgeOf = (words: string): string => (/\bends?\b/.test(words) ? "end" : "start");

const TRIGGERS: readonly Trigger[] = [
  [
    `when ${SELF} (?:dies|is reduced to 0 hit points|drops to 0 hit points),?(?: it (?:bursts|explodes),)?|${SELF} (?:explodes|bursts) when it dies\\.`,
    () => ({ on: "dropped to 0", to: "foes" }),
  ],
  [IS_HIT, whenHit],
  [TOUCHES, whenHit],
  [IS_MISSED, (words) => ({ ...whenHit(words), on: "was missed" })],
  [
    STARTS_NEAR,
    (words) => ({ on: `foe turn ${edgeOf(words)}`, uses: targetsIn(`each ${words}`), per: "turn" }),
  ],
  [OWN_TURN, (words) => ({ on: `turn ${edgeOf(words)}`, to: "foes", targets: targetsIn(words) })],
];

/** `read` takes the rest of the text, where that may name another action. */
export function readTriggered(text: string, read: Reader): Meaning | undefined {
  const ordered = text.replace(SAVE_FIRST, "$<whom> $<save>");
  const [source, keys] = TRIGGERS.find(([one]) => found(`^(?:${one})`, ordered)) ?? [];
  if (!keys) return undefined;
  const { words = "", rest = "" } = found(`^(?<words>${source}) ?(?<rest>.*)`, ordered) ?? {};
  const meaning = read(rest) ?? readEffect(rest.replace(/^the attacker/, "it"));
  return { ...meaning, actions: meaning.actions?.map((action) => over(keys(words), action)) };
}

function over(moment: Step, step: Step): Step {
  const own = Object.entries(step).filter(([, value]) => value !== undefined);
  return { ...moment, ...Object.fromEntries(own) };
}

/** With no save, it lands with no roll. */
function readEffect(text: string): Meaning {
  const move = new Move();
  const { area = "", rest = text } = found(`^(?<area>${EVERYONE}) (?<rest>takes? .*)`, text) ?? {};
  if (!/\bdc \d/.test(text)) move.attack({ sure: true, targets: targetsIn(area) });
  return readMove(area && /\bdc \d/.test(text) ? text : rest, move);
}
