import type { Character } from "../character/character.js";
import { canWear, canWield } from "../character/proficiency.js";
import { Profile } from "../character/profile.js";
import { canUse } from "../magic/item-powers.js";
import { itemNamed } from "../store/catalogue.js";
import type { Item } from "../store/item.js";
import type { Possession } from "../store/slots.js";
import { counted } from "../../../text/words.js";

/** Why an item would serve this character badly, if it would. */
export function drawbackOf(item: Item, who: Character): string | undefined {
  if (item.arm && !canWield(who, item.arm.weapon)) return "untrained: -4 attack";
  if (item.protection && !canWear(who, item.protection)) return "untrained";
  return item.magic?.spell && !canUse(Profile.of(who), item) ? "you cannot use it" : undefined;
}

/** Its name, and its charges once some are gone. */
export function described({ name, spent }: Possession): string {
  const { charges = 0 } = itemNamed(name);
  return spent ? `${name} with ${counted(charges - spent, "charge")}` : name;
}
