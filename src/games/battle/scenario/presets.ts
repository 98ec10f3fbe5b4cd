import { ENEMY_CAP, HERO_CAP } from "../domain/damage-cap.js";
import type { PresetName, Rules, Scenario } from "./scenario.js";

const ZISKA: Rules = {
  heroCap: String(HERO_CAP),
  enemyCap: String(ENEMY_CAP),
  firstStrike: "hero",
  order: "shuffled",
  citizenEscape: "0%",
  criticals: "none",
};

const PLAIN: Rules = { ...ZISKA, heroCap: "100%", enemyCap: "100%", order: "listed" };

const D20: Rules = {
  ...PLAIN,
  firstStrike: "initiative",
  criticals: "double-dice",
  partyTarget: "weakest",
  enemyTarget: "random",
  fallen: "down",
};

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  ziska: ZISKA,
  plain: PLAIN,
  d20: D20,
};

export const CAPS = ["heroCap", "enemyCap"] as const;

type Cast = Pick<Scenario, "party" | "encounters">;

/** Whatever the file gives wins over its preset. */
export function rulesInForce(given: Partial<Rules>, cast: Cast): Rules {
  const rules = { ...PRESETS[given.preset ?? (hasGroups(cast) ? "plain" : "ziska")], ...given };
  const isUnasked = given.preset === undefined && !hasGroups(cast);
  const implied = CAPS.filter((cap) => isUnasked && given[cap] === undefined);
  return implied.length > 0 ? { ...rules, implied } : rules;
}

export function hasGroups({ party, encounters }: Cast): boolean {
  return party !== undefined || encounters !== undefined;
}
