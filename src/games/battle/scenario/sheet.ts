import type { SheetLayout } from "../../../engine/format.js";
import { isDescriptive } from "../bestiary/descriptive.js";
import { MISFITS } from "../bestiary/cells.js";

const SIDE_SYNONYMS = {
  hero: ["player", "players", "pc", "pcs", "heroes", "character", "adventurer"],
  party: ["ally", "allies", "companion"],
  enemy: ["monster", "monsters", "foe", "foes", "opponent", "villain", "hostile", "boss"],
  citizen: ["civilian", "civilians", "bystander", "innocent"],
};

export const SHEET: SheetLayout = {
  column: "side",
  keys: { hero: "hero", party: "party", enemy: "enemies", citizen: "citizens" },
  synonyms: SIDE_SYNONYMS,
  lists: { hero: "party" },
  groups: { column: "encounter", of: "enemies", into: "encounters" },
  exampleKey: "reduction",
  isDescriptive,
  misfits: MISFITS,
};
