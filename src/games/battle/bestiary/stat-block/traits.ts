import { partsOf } from "./move.js";
import type { StatBlockFeature } from "./schema.js";

const REGAINS = /regains (\d+) hit points at the start of its turn/i;
const HAS_LIMITS = /doesn't function|dies only|isn't in|\bif it (?!has at least)/i;
const IN_THE_ATTACK = /\(included in the attacks?\)/i;

export function regenerationOf(traits: readonly StatBlockFeature[]): number | undefined {
  const amount = REGAINS.exec(traits.find(regenerates)?.desc ?? "")?.[1];
  return amount === undefined ? undefined : Number(amount);
}

/** Regeneration is played, and so is a trait whose damage the attacks already count. */
export function traitsLeftOut(traits: readonly StatBlockFeature[]): string[] {
  return traits.flatMap((trait) => {
    if (regenerates(trait))
      return partsOf(trait, HAS_LIMITS.test(trait.desc) ? ["its limits"] : []);
    return IN_THE_ATTACK.test(trait.desc) ? [] : [trait.name];
  });
}

function regenerates({ name, desc }: StatBlockFeature): boolean {
  return /^regenerat/i.test(name) && REGAINS.test(desc);
}
