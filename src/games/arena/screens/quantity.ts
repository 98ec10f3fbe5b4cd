import { grouped } from "../../../text/words.js";
import { askFor, type Dialogue } from "./choices.js";
import { isWithin, wholeNumberIn } from "./numbers.js";

/** 0 calls the deal off. */
export function* askQuantity(verb: "Buy" | "Sell", most: number): Dialogue<number> {
  const range = `0 to ${grouped(most)}`;
  const objection = (text: string): string | undefined =>
    isWithin(wholeNumberIn(text), { least: 0, most })
      ? undefined
      : `Give a whole number from ${range}.`;
  const question = { prompt: `${verb} how many, from ${range}?`, suggestion: "1", objection };
  return wholeNumberIn(yield* askFor({ topic: "quantity", back: "0", ...question })) ?? 0;
}
