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

function oneOf(entries: readonly { readonly name: string }[]): z.ZodType<string> {
  return z.enum(entries.map(({ name }) => name));
}

export const name = z.string().min(1).max(LONGEST_NAME);
export const level = whole(1, TOP_LEVEL);
export const score = whole(1, 50);
export const item = oneOf(CATALOGUE);
export const spell = oneOf(SPELLS);
export const feats = z.array(oneOf(FEATS)).max(30);
export const skills = z.partialRecord(z.enum(SKILL_NAMES), whole(0, TOP_LEVEL + 3));
