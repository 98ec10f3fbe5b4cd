// What the reader of bestiaries asks about one entry.
import type { ActionSpec } from "../language/specs.js";
import { stepsOf } from "../scenario/holders.js";
import type { FighterSpec } from "../scenario/scenario.js";

export function lacks(fighter: Partial<FighterSpec>): string[] {
  const { armor, damage, weapon, actions, attack, hit } = fighter;
  const isAimless =
    damage !== "0" && (damage ?? weapon ?? !actions) && (attack ?? hit) === undefined;
  return [
    ...((damage ?? weapon ?? actions) === undefined ? ["damage"] : []),
    ...(isAimless ? ["attack", "hit"] : []),
    ...(armor === undefined ? ["armor"] : []),
  ];
}

/** A fighter with `damage` of its own inherits no action that would always replace it. */
export function lend(entry: FighterSpec, ownKeys: readonly string[]): FighterSpec {
  const { actions = [] } = entry;
  const hiding = ownKeys.includes("damage") ? actions.filter(isAlwaysTaken) : [];
  if (hiding.length === 0) return entry;
  return { ...entry, actions: actions.filter((action) => !hiding.includes(action)) };
}

function isAlwaysTaken(action: ActionSpec): boolean {
  const { on, bonus, uses, recharge, minFoes, cost, cooldown, when } = action;
  const isLimited = (on ?? uses ?? recharge ?? minFoes ?? cost ?? cooldown ?? when) !== undefined;
  const strikes = stepsOf(action).some(({ damage, use }) => (damage ?? use) !== undefined);
  return !bonus && !isLimited && strikes;
}

/** Such as "CR 1/4 humanoid, health 7, armour 15; scimitar (1d6+2 slashing)". */
export function summary(fighter: FighterSpec): string {
  const { health, armor, actions = [], cr, type, spellcasting } = fighter;
  const kind = cr === undefined ? [] : [`CR ${cr}${type ? ` ${type}` : ""}`];
  const body = [...kind, `health ${health}`, ...(armor === undefined ? [] : [`armour ${armor}`])];
  const main = actions.filter(({ on }) => on === undefined).map(({ name }) => name);
  const deeds = new Set([...main, ...(spellcasting ? ["spells"] : []), ...plainAttack(fighter)]);
  return `${body.join(", ")}; ${[...deeds].join("; ") || "no attack"}`;
}

function plainAttack({ weapon, damage, attacks = 1 }: FighterSpec): string[] {
  const blow = weapon && damage ? `${weapon} (${damage})` : (weapon ?? damage);
  return blow === undefined ? [] : [attacks > 1 ? `${attacks} times ${blow}` : blow];
}
