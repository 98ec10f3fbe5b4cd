import { listed } from "../../../../text/words.js";
import type { MonsterAttacks } from "./monster-attacks.js";
import { type MonsterMove, mostDamaging, type Translation } from "./move.js";
import { Multiattack } from "./multiattack.js";
import type { StatBlock } from "./schema.js";

/** What a monster does on an ordinary turn. Undefined for a monster with no attack. */
export function routineOf(block: StatBlock, attacks: MonsterAttacks): Translation | undefined {
  const multiple = bestMultiattack(block, attacks);
  const moves = multiple.length > 0 ? multiple : [attacks.best() ?? []].flat();
  return moves.length > 0 ? combined(moves) : undefined;
}

function bestMultiattack(block: StatBlock, attacks: MonsterAttacks): MonsterMove[] {
  const traits = block.special_abilities.map(({ desc }) => desc).join("\n");
  const features = block.actions.filter(({ name }) => /^multiattack/i.test(name));
  const options = features.map((feature) => new Multiattack(feature, attacks, traits).best());
  return mostDamaging(options, (moves) => moves.map(({ step }) => step)) ?? [];
}

function combined(moves: readonly MonsterMove[]): Translation {
  const name = listed(moves.map((move) => move.name));
  const steps = moves.map(({ step }) => step);
  return {
    action: steps.length > 1 ? { name, steps } : { name, ...steps[0] },
    features: moves.flatMap(({ features }) => features),
    leftOut: moves.flatMap(({ leftOut }) => leftOut),
  };
}
