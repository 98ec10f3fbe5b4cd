import { z } from "zod";
import { TOP_LEVEL } from "../character/character.js";
import { FEATS } from "../character/feats.js";
import { LONGEST_NAME } from "../character/naming.js";
import { SKILL_NAMES } from "../character/skills.js";
import { SPELLS } from "../magic/spells.js";
import { CATALOGUE } from "../store/catalogue.js";

export function whole(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

function oneOf(what: string, entries: readonly { readonly name: string }[]): z.ZodType<string> {
  const names = entries.map(({ name }) => name);
  return z.enum(names, { error: ({ input }) => `there is no ${what} ${JSON.stringify(input)}` });
}

export const name = z.string().min(1).max(LONGEST_NAME);
export const level = whole(1, TOP_LEVEL);
export const score = whole(1, 50);
export const item = oneOf("item", CATALOGUE);
export const spell = oneOf("spell", SPELLS);
export const feats = z.array(oneOf("feat", FEATS)).max(30);
export const skills = z.partialRecord(z.enum(SKILL_NAMES), whole(0, TOP_LEVEL + 3));
