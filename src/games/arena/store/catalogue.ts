import { lookUp } from "../collections/look-up.js";
import type { Item } from "./item.js";
import { POTIONS } from "./potions.js";
import { RODS } from "./rods.js";
import { SCROLLS, WANDS } from "./scrolls-and-wands.js";
import { SMITHS_WORK } from "./smithy.js";
import { WORN_ITEMS } from "./worn-items.js";

export const CATALOGUE: readonly Item[] = [
  ...SMITHS_WORK,
  ...POTIONS,
  ...SCROLLS,
  ...WANDS,
  ...RODS,
  ...WORN_ITEMS,
];

export const itemNamed = lookUp("item", CATALOGUE);
