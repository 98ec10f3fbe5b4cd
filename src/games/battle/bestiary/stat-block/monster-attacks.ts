import { normalizeName } from "../../../../text/words.js";
import { attackOf, needsSpecialTarget } from "./attack.js";
import { isLimited } from "./limited.js";
import { bareName, type MonsterMove, mostDamaging } from "./move.js";
import type { StatBlockFeature } from "./schema.js";

/** The attacks that a monster can make on every turn. */
export class MonsterAttacks {
  private readonly moves: readonly MonsterMove[];

  /** An attack that needs a special target is used only if the monster has no other attack. */
  constructor(private readonly features: readonly StatBlockFeature[]) {
    const all = features.flatMap((feature) => (!isLimited(feature) && attackOf(feature)) || []);
    const free = all.filter((move) => !move.features.some(needsSpecialTarget));
    this.moves = free.length > 0 ? free : all;
  }

  best(): MonsterMove | undefined {
    return mostDamaging(this.moves, ({ step }) => [step]);
  }

  /** A multiattack may say "Claw" for "Claws". */
  named(name: string): MonsterMove | undefined {
    return this.moves.find((move) => stemOf(move.name) === stemOf(name));
  }

  isAnAction(name: string): boolean {
    return this.features.some((feature) => stemOf(feature.name) === stemOf(name));
  }

  mentionedIn(text: string): MonsterMove[] {
    return this.moves.filter((move) => normalizeName(text).includes(` ${stemOf(move.name)}`));
  }
}

export function stemOf(name: string): string {
  return normalizeName(bareName(name)).replace(/s$/, "");
}
