import type { FighterSpec } from "../scenario/scenario.js";

/** Such as "health 7, armour 15; scimitar (1d6+2 slashing)". */
export function summary(fighter: FighterSpec): string {
  const { health, armor, actions = [] } = fighter;
  const body = armor === undefined ? `health ${health}` : `health ${health}, armour ${armor}`;
  const deeds = [...actions.map(({ name }) => name), ...plainAttack(fighter)];
  return `${body}; ${deeds.join("; ") || "no attack"}`;
}

function plainAttack({ weapon, damage, attacks = 1 }: FighterSpec): string[] {
  const blow = weapon && damage ? `${weapon} (${damage})` : (weapon ?? damage);
  return blow === undefined ? [] : [attacks > 1 ? `${attacks} times ${blow}` : blow];
}
