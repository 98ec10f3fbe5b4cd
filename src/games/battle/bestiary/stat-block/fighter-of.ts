import type { FighterSpec } from "../../scenario/scenario.js";
import { isDescriptive } from "../descriptive.js";
import { armorOf, defencesLeftOut, defencesOf, modifierOf, savesOf } from "./defences.js";
import { Offence } from "./offence.js";
import { STAT_BLOCK, type StatBlock } from "./schema.js";
import { regenerationOf, traitsLeftOut } from "./traits.js";

const EMPTY = /^(null|false|""|\[\]|\{\})$/;

/** A fifth-edition monster as a fighter. `leftOut` names all of it that is not played. */
export function fighterOf(block: StatBlock): FighterSpec {
  const offence = new Offence(block);
  const traits = traitsLeftOut(block.special_abilities);
  const unplayed = [traits, offence.leftOut(), defencesLeftOut(block), unknownKeys(block)];
  const leftOut = [...new Set(unplayed.flat())];
  return { ...bodyOf(block), ...defencesOf(block), ...offence.keys(), leftOut };
}

function unknownKeys(block: StatBlock): string[] {
  const isFilled = (key: string): boolean => !EMPTY.test(JSON.stringify(block[key]));
  const unknown = Object.keys(block).filter((key) => !Object.hasOwn(STAT_BLOCK.shape, key));
  return unknown.filter((key) => !isDescriptive(key) && isFilled(key));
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
