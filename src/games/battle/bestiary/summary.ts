import type { FighterSpec } from "../scenario/scenario.js";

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
