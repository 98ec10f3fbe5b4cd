import * as z from "zod";
import type { LineKey, StoryKey } from "../scenario.js";

const MOST_LETTERS = 2000;
const MOST_SENTENCES = 100;

const sentence = z.string().min(1).max(MOST_LETTERS);
const several = z.array(sentence).min(1).max(MOST_SENTENCES);
const sentences = (about: string): z.ZodType =>
  z.union([sentence, several]).optional().describe(about);

const LINE_KEYS: Record<LineKey, z.ZodType> = {
  arrives: sentences("Told when they come on the scene"),
  hits: sentences("Told when their attack wounds"),
  misses: sentences("Told when their attack misses"),
  hurt: sentences("Told when they are first down to a quarter of their health"),
  dies: sentences("Told when they reach 0 health"),
  wins: sentences("Told when they win a fight"),
  escapes: sentences("Told when a citizen gets away"),
};

const STORY_KEYS: Record<StoryKey, z.ZodType> = {
  opening: sentences("Told before the first fight"),
  victory: sentences("Told after a victory"),
  "hero-dead": sentences("Told when the heroes have lost"),
  "innocent-killed": sentences("Told when a citizen has been killed"),
  stalemate: sentences("Told after a stalemate"),
};

export const LINES = z
  .strictObject(LINE_KEYS)
  .optional()
  .describe("Their own sentences. {name} stands for them, and {foe} for their opponent");

export const STORY = z
  .union([sentence, several, z.strictObject(STORY_KEYS)])
  .optional()
  .describe("The opening; or an opening, and a sentence for each ending");
