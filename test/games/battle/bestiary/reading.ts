import { BuiltInList } from "../../../../src/files/bestiary/built-in.js";
import { FORMAT } from "../../../support/battle.js";

const format = FORMAT.bestiary;

/** Every monster of a pasted text, as the reader gives it to the schema. */
export const monstersIn = (text) =>
  format
    .entriesIn(text)
    .map(({ data }) => format.converted(data, BuiltInList.of(format)))
    .map((fighter) => fighter && JSON.parse(JSON.stringify(fighter)));

export const HEAD = `Mire Hound
Medium beast, unaligned
Armor Class 13
Hit Points 22 (4d8 + 4)
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 12 (+1) 3 (-4) 10 (+0) 6 (-2)
`;

export const hit = (name, words = "5 (1d6 + 2) piercing damage.") =>
  `${name}. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: ${words}`;

export function monsterWith(...lines) {
  const [fighter] = monstersIn(HEAD + lines.join("\n"));
  format.schema.parse(fighter);
  return fighter;
}
