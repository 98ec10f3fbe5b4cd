import { z } from "zod";
import type { Saves } from "../../../src/engine/saves.js";
import { openSaves } from "../../../src/files/saves/index.js";

const schema = z.strictObject({ name: z.string(), wins: z.int().min(0) });
export type Hero = z.infer<typeof schema>;

/** The saves of a small made-up game. */
export function quest(version = 1): Saves<Hero> {
  return openSaves("quest", { version, schema });
}

export function ziska(wins: number): Hero {
  return { name: "Ziska", wins };
}
