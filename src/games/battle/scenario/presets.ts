import { ENEMY_CAP, HERO_CAP } from "../domain/damage-cap.js";
import { castOf } from "./cast.js";
import type { AsWritten, PresetName, Rules } from "./scenario.js";

const ZISKA: Rules = {
  heroCap: String(HERO_CAP),
  enemyCap: String(ENEMY_CAP),
  firstStrike: "hero",
  order: "shuffled",
  citizenEscape: "0%",
  criticals: "none",
};

const LONE_HERO: Rules = { ...ZISKA, heroCap: "100%", enemyCap: "100%" };

const PLAIN: Rules = { ...LONE_HERO, order: "listed" };

const D20: Rules = {
  ...PLAIN,
  firstStrike: "initiative",
  criticals: "double-dice",
  partyTarget: "weakest",
  enemyTarget: "random",
  fallen: "down",
};

const SRD: Rules = { ...D20, partyTarget: "threat", fallen: "dying", pace: "even", system: "srd" };

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  ziska: ZISKA,
  plain: PLAIN,
  d20: D20,
  srd: SRD,
};

/** What the file gives wins over what its cast calls for, and that wins over its preset. */
export function rulesInForce(written: AsWritten): Rules {
  const isSrd = castOf(written).some(({ fighter }) => fighter.system === "srd");
  const { preset = isSrd ? "srd" : undefined } = written.rules;
  const usual = hasGroups(written) ? PLAIN : LONE_HERO;
  return { ...(preset ? PRESETS[preset] : usual), ...rulesOfCast(written), ...written.rules };
}

function rulesOfCast(written: AsWritten): Partial<Rules> {
  const hasInitiative = castOf(written).some(({ fighter }) => fighter.initiative !== undefined);
  return {
    ...(hasInitiative && { firstStrike: "initiative" }),
    ...(written.party && written.enemies.length > 0 && { meet: "together" }),
  };
}

export function hasGroups({ party, encounters, rules }: AsWritten): boolean {
  return party !== undefined || encounters !== undefined || rules.meet === "together";
}
