import type { DataPath } from "../../../../engine/format.js";
import type { Dice } from "../../../../engine/dice/dice.js";
import { quoted } from "../../../../text/spelling.js";
import { type CastEntry, headCount, presentIn } from "../cast.js";
import { readDamage } from "../damage-text.js";
import { holdersIn } from "../holders.js";
import type { Scenario } from "../scenario.js";
import { flawIf, type ScenarioFlaw } from "./flaw.js";
import { nearMisses } from "./near-misses.js";
import { looksLikeRange, rangeHint } from "./range-hint.js";

const ONE_AT_A_TIME =
  "the party meets its enemies one at a time; to fight together they go under encounters";

/** What can be played, but is probably not what was meant. */
export function warningsAbout(scenario: Scenario): ScenarioFlaw[] {
  const cast = presentIn(scenario);
  return [
    ...aboutEnemies(scenario, cast),
    ...cast.flatMap(aboutCitizen),
    ...damagesIn(scenario).flatMap(([damage, path]) => aboutDamage(damage, path)),
    ...nearMisses(holdersIn(scenario), scenario.armory),
  ];
}

function aboutEnemies({ party }: Scenario, cast: readonly CastEntry[]): ScenarioFlaw[] {
  const enemies = cast.filter(({ side }) => side === "enemy");
  const queue = party && headCount(enemies) > 1 && enemies.some(({ encounter }) => !encounter);

  return [
    ...flawIf(enemies.length === 0, ["enemies"], "there is no enemy, so every game is a victory"),
    ...flawIf(queue, ["enemies"], ONE_AT_A_TIME),
  ];
}

function aboutCitizen({ side, fighter, path }: CastEntry): ScenarioFlaw[] {
  const message = `${fighter.name} is a citizen, who only runs, so their actions are not played`;
  return flawIf(side === "citizen" && fighter.actions?.length, [...path, "actions"], message);
}

function damagesIn(scenario: Scenario): [damage: string, path: DataPath][] {
  const holders = holdersIn(scenario).filter(
    (holder) => holder.level === "fighter" || holder.level === "step",
  );
  const weapons = scenario.armory.map((spec, at) => ({ spec, path: ["armory", at] }));
  return [...holders, ...weapons].flatMap(({ spec: { damage }, path }) =>
    damage === undefined ? [] : [[damage, [...path, "damage"]]],
  );
}

function aboutDamage(damage: string, path: DataPath): ScenarioFlaw[] {
  const parts = readDamage(damage);
  const isHarmless = /[1-9]/.test(damage) && parts.some(({ dice }) => neverWounds(dice));
  const whole = parts.length > 1 ? "has a part that can never wound" : "can never wound";
  const message = `${quoted(damage)} ${isHarmless ? whole : "is no range"}${rangeHint(damage)}`;
  return flawIf(isHarmless || looksLikeRange(damage), path, message);
}

function neverWounds(dice: Dice): boolean {
  return dice.highest() === 0;
}
