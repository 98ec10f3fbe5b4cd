import type { Line } from "../../../engine/narration.js";
import { isRecord } from "../../../engine/record.js";
import { BUILT_INS } from "../scenario/built-ins.js";
import type { Scenario } from "../scenario/scenario.js";
import { passage } from "./prose.js";

/** Kept as data, so that a plain battle loads no solver. A test checks each against the solver. */
export const VICTORY_RATES: Readonly<Record<string, number>> = {
  breakfast: 0.022,
  "market-day": 0.307,
  "last-stand": 0.557,
};

/** Keys that no rule reads. */
const WORDS_ONLY = ["name", "story", "lines"];
const RARE = 0.1;

/** The name of the built-in that has this title, if it also plays exactly as this one does. */
export function builtInLike(scenario: Scenario): string | undefined {
  const found = Object.entries(BUILT_INS).find(([, each]) => each.scenario.name === scenario.name);
  if (!found) return undefined;
  const [name, { scenario: original }] = found;
  return original === scenario || rulesText(original) === rulesText(scenario) ? name : undefined;
}

export function rarityOf(builtIn = ""): Line[] {
  const rate = VICTORY_RATES[builtIn];
  if (rate === undefined) return [];
  if (rate < RARE)
    return [passage(`Only about one game in ${Math.round(1 / rate)} ends this way.`)];
  return [passage(`About ${Math.round(rate * 100)} games in 100 end this way.`)];
}

function rulesText(scenario: Scenario): string {
  return JSON.stringify(scenario, (_, value: unknown) => {
    if (!isRecord(value)) return value;
    const keys = Object.keys(value).filter((key) => !WORDS_ONLY.includes(key));
    return Object.fromEntries(keys.sort().map((key) => [key, value[key]]));
  });
}
