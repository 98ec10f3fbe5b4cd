import type { Protection } from "../gear/kit.js";
import type { WeaponType } from "../gear/weapons.js";
import type { Identity } from "./character.js";
import { CLASSES } from "./classes.js";
import { RACES } from "./races.js";

export function canWield(who: Identity, weapon: WeaponType, inTwoHands = true): boolean {
  const known = [...CLASSES[who.class].weapons, ...RACES[who.race].weapons, "unarmed strike"];
  return known.includes(weapon.kind) || known.includes(trainingFor(who, weapon, inTwoHands));
}

function trainingFor({ race }: Identity, weapon: WeaponType, inTwoHands: boolean): string {
  const { familiar } = RACES[race];
  const eased = inTwoHands && weapon.tags.includes("hand and a half");
  return eased || familiar.includes(weapon.kind) ? "martial" : weapon.training;
}

export function canWear(who: Identity, { kind, bulk }: Protection): boolean {
  const { armour } = CLASSES[who.class];
  return armour.some((known) => known === bulk || known === kind);
}
