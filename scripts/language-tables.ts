// Rewrites the tables of docs/language.md from those of the source. A test holds the two together.
import { readFileSync, writeFileSync } from "node:fs";
import { format } from "prettier";
import { EFFECTS } from "../src/games/battle/language/effects.js";
import { ENDINGS } from "../src/games/battle/language/endings.js";
import { CREATURE_FIGURES, SCENE_FIGURES, STATES } from "../src/games/battle/language/figures.js";
import {
  MOVE_KEYS,
  STATUS_KEYS,
  STEP_KEYS,
  TRAIT_KEYS,
} from "../src/games/battle/language/keys.js";
import { MODIFIERS } from "../src/games/battle/language/modifiers.js";
import { MOMENTS } from "../src/games/battle/language/moments.js";
import { SHORTHANDS } from "../src/games/battle/language/shorthands.js";

export const PAGE = new URL("../docs/language.md", import.meta.url);

/** By the title of each table's first column. */
const TABLES = {
  "An action's key": MOVE_KEYS,
  "A moment": Object.fromEntries(Object.values(MOMENTS).map((moment) => [moment.word, moment])),
  "A step's key": STEP_KEYS,
  "An effect": EFFECTS,
  "A trait's key": TRAIT_KEYS,
  "A modifier": { ...MODIFIERS, ...SHORTHANDS },
  "A status's key": STATUS_KEYS,
  "After `until`": ENDINGS,
  "Of a fighter": CREATURE_FIGURES,
  "After `is`": STATES,
  "Of the moment": SCENE_FIGURES,
};

function rowOf([key, { about, moments, isShared }]) {
  const when = moments ? `. On: ${moments.join(", ")}.` : "";
  return `| \`${key}\`${isShared ? " \\*" : ""} | ${about.replace(/\.$/, "")}${when} |\n`;
}

export function withTables(page) {
  const filled = Object.entries(TABLES).reduce((text, [title, table]) => {
    const rows = Object.entries(table).map(rowOf).join("");
    return text.replace(
      new RegExp(`(\\| ${title} +\\|.*\n.*\n)(\\|.*\n)*`),
      (_, head) => head + rows,
    );
  }, page);
  return format(filled, { parser: "markdown", printWidth: 100 });
}

if (process.argv[1]?.endsWith("language-tables.ts"))
  writeFileSync(PAGE, await withTables(readFileSync(PAGE, "utf8")));
