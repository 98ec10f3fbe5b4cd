import { filled, grouped, listed } from "../../../text/words.js";
import type { AbilityEvents, Sentences } from "../melee/events.js";
import { EFFECTS } from "./effects.js";
import { MODIFIERS } from "./modifiers.js";
import { SHORTHANDS } from "./shorthands.js";

type NameOf = (id: number) => string;

const MOST_NAMED = 12;
const EDGES = [" with disadvantage", "", " with advantage"];

const DEATH_SAVES = {
  success: "passes a death save",
  failure: "fails a death save",
  stable: "passes a third death save, and is stable",
  revived: "rolls 20 on a death save, and gets up",
};

/** For the events of the fight itself. An effect or a modifier brings its own. */
const OF_THE_FIGHT: Sentences = {
  initiative: ({ order }, nameOf) => {
    const first = order.slice(0, MOST_NAMED).map(nameOf);
    return `Order of turns: ${listed(order.length > MOST_NAMED ? [...first, "the rest"] : first)}.`;
  },
  surprised: ({ side }) =>
    `The ${side === "hero" ? "party is" : "enemies are"} surprised: no turn in round 1.`,
  "turn-skipped": ({ actor, status }, nameOf) => `${nameOf(actor)} cannot act (${status}).`,
  recharged: ({ actor, name }, nameOf) => `${nameOf(actor)} can use ${name} again.`,
  trait: traitSentence,
  roll: rollSentence,
  "rest-started": ({ kind }) =>
    kind ? `There is time for a ${kind} rest.` : "There is time to rest.",
  rested: ({ target, amount }, nameOf) =>
    amount > 0 ? `${nameOf(target)} regains ${grouped(amount)}.` : `${nameOf(target)} rests.`,
  "death-save": ({ target, result }, nameOf) => `${nameOf(target)} ${DEATH_SAVES[result]}.`,
  died: ({ target, cause }, nameOf) =>
    `${nameOf(target)} dies${cause === "massive damage" ? " of massive damage" : ""}.`,
  steadied: ({ target }, nameOf) => `${nameOf(target)} is brought round.`,
  overcome: ({ target }, nameOf) => `${nameOf(target)} cannot fight on.`,
};

export const SENTENCES: readonly Sentences[] = [
  OF_THE_FIGHT,
  ...Object.values({ ...EFFECTS, ...SHORTHANDS }).map(({ sentences = {} }) => sentences),
];

/** A modifier with no sentence shows in the figures alone. */
function traitSentence(
  { actor, name, modifier, amount }: AbilityEvents["trait"],
  nameOf: NameOf,
): string {
  const { sentence } = Object.values(MODIFIERS).find(({ key }) => key === modifier) ?? {};
  return sentence
    ? `${nameOf(actor)} ${filled(sentence, { amount: grouped(amount) })} (${name}).`
    : "";
}

function rollSentence(event: AbilityEvents["roll"], nameOf: NameOf): string {
  const { actor, purpose, roll, bonus, edge, passed } = event;
  const who = `${nameOf(actor)}, ${purpose}`;
  if (roll === 0) return `${who}: ${passed ? "passed" : "failed"} with no roll.`;
  const sum = `${roll} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)} = ${roll + bonus}`;
  return `${who}${EDGES[edge + 1] ?? ""}: ${sum} against ${verdictOf(event)}.`;
}

/** A 1, a 20 or a rule may overrule the sum. */
function verdictOf({ purpose, roll, bonus, against, passed }: AbilityEvents["roll"]): string {
  const despite = roll + bonus >= against === passed ? "" : " all the same";
  if (purpose === "attack") return `armour ${against}, ${passed ? "hit" : "miss"}${despite}`;
  return `DC ${against}, ${passed ? "passed" : "failed"}${despite}`;
}
