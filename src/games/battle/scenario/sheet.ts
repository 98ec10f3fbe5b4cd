import type { SheetLayout } from "../../../engine/format.js";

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
  reserved: [
    ...["side", "hero", "enemy", "citizen", "name", "count", "health", "hp", "hit points"],
    ...["weapon", "damage", "dmg", "attack", "armor", "armour", "ac"],
  ],
  misfits: {
    hit: { pattern: /^(1?\d|20)$/, cause: "could be a bonus to hit, or a chance that lacks its %" },
  },
};
