import { counted } from "../../../text/words.js";
import type { CharacterSheet } from "../character/character.js";
import { canWear, canWield } from "../character/proficiency.js";
import type { Possession } from "../gear/slots.js";
import { itemNamed } from "../store/catalogue.js";
import { casterOf } from "../store/equipped.js";
import { canUse } from "../store/item-powers.js";
import type { Item } from "../store/item.js";

/** Why an item would serve this character badly, if it would. */
export function drawbackOf(item: Item, who: CharacterSheet): string | undefined {
  if (item.arm && !canWield(who, item.arm.weapon)) return "untrained: -4 attack";
  if (item.protection && !canWear(who, item.protection)) return "untrained";
  return item.magic?.spell && !canUse(casterOf(who), item) ? "you cannot use it" : undefined;
}

/** Its name, and its charges once some are gone. */
export function described({ name, spent }: Possession): string {
  const { charges = 0 } = itemNamed(name);
  return spent ? `${name} with ${counted(charges - spent, "charge")}` : name;
}
