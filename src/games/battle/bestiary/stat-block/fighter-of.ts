import type { FighterSpec } from "../../scenario/scenario.js";
import { armorOf, defencesLeftOut, defencesOf, modifierOf, savesOf } from "./defences.js";
import { Offence } from "./offence.js";
import type { StatBlock } from "./schema.js";
import { regenerationOf, traitsLeftOut } from "./traits.js";

/** A fifth-edition monster as a fighter. `leftOut` names all of it that is not played. */
export function fighterOf(block: StatBlock): FighterSpec {
  const offence = new Offence(block);
  const traits = traitsLeftOut(block.special_abilities);
  const leftOut = [...new Set([...traits, ...offence.leftOut(), ...defencesLeftOut(block)])];
  return { ...bodyOf(block), ...defencesOf(block), ...offence.keys(), leftOut };
}

function bodyOf(block: StatBlock): FighterSpec {
  return {
    name: block.name,
    health: block.hit_points,
    armor: armorOf(block),
    initiative: modifierOf(block.dexterity),
    saves: savesOf(block),
    regenerate: regenerationOf(block.special_abilities),
  };
}
