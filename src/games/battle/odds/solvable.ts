import type { DataPath } from "../../../engine/format.js";
import { isRecord } from "../../../engine/record.js";
import { refuse } from "../../../engine/refusal.js";
import { namedPath } from "../../../text/paths.js";
import { strayKeys } from "../language/table.js";
import { headCount, presentIn, teamsIn } from "../scenario/cast.js";
import { holdersIn, type KeyHolder } from "../scenario/holders.js";
import { USUAL_PATIENCE } from "../scenario/limits.js";
import type { Rules, Scenario } from "../scenario/scenario.js";
import { type BattleParts, STANDARD_PARTS } from "../setup/parts.js";

const ACTION_KEYS = "name bonus steps damage attack times hit save sure ranged targets then";

/** The keys that the solver either plays, or knows to change nothing in a duel. */
const SOLVABLE: Readonly<Partial<Record<KeyHolder["level"], string>>> = {
  fighter: `name count health weapon damage attack armor target actions lines leftOut unread noEffect type size cr level
    system hitDice attacks hit ranged advantage disadvantage saves initiative reduction resist immune vulnerable`,
  action: ACTION_KEYS,
  steps: ACTION_KEYS,
  step: ACTION_KEYS,
  encounter: "name enemies firstStrike",
  rules: `preset heroCap enemyCap firstStrike order citizenEscape criticals partyTarget enemyTarget fallen rounds
    patience meet pace rolls`,
};
const TOP_KEYS = "name story hero party enemies encounters citizens armory partial rules".split(
  " ",
);
const NUMBERS = ["count", "attack", "times", "saves", "reduction"];

/** Uses an allowlist, so that a key which is added later is refused until the solver supports it. */
export function refuseUnsolvable(scenario: Scenario, parts: BattleParts): void {
  const stray = Object.keys(scenario).filter((key) => !TOP_KEYS.includes(key));
  const [path] = [...holdersIn(scenario).flatMap(unknownKeysIn), ...stray.map((key) => [key])];
  refuseGroups(scenario);
  if (path) refuse(`The exact solver cannot take ${namedPath(path, scenario)}.`);
  if (parts !== STANDARD_PARTS) refuse("The exact solver does not know this variant's parts.");
}

/** The key of a formula, or of dice that stand where a number usually does. */
export function formulaIn({ spec }: KeyHolder): string | undefined {
  const [key] = Object.entries(spec).find(([key, value]) => isVariable(key, value)) ?? [];
  return key;
}

function isVariable(key: string, value: unknown): boolean {
  if (key === "damage") return String(value).includes("(");
  if (key === "save") return isRecord(value) && typeof value.dc === "string";
  const values = isRecord(value) ? Object.values(value) : [value];
  if (key === "targets") return typeof value === "string" && value !== "all";
  return (
    NUMBERS.includes(key) && values.some((one) => typeof one === "string" && !one.endsWith("%"))
  );
}

function refuseGroups(scenario: Scenario): void {
  const crowd = teamsIn(presentIn(scenario)).find((team) => headCount(team) > 1);
  const key = crowd && namedPath(crowd[0]?.path.slice(0, -1) ?? [], scenario);
  if (key)
    refuse(`The exact solver takes one hero against one foe at a time, and ${key} has more.`);
}

function unknownKeysIn(holder: KeyHolder): DataPath[] {
  const { level, spec, path } = holder;
  const known = (SOLVABLE[level] ?? "").split(/\s+/);
  const strays = strayKeys(spec, known);
  const byValue = level === "rules" ? unsolvableRule(spec) : formulaIn(holder);
  return [...strays, ...(byValue === undefined ? [] : [byValue])].map((key) => [...path, key]);
}

/** With little patience, a run of misses is a stalemate. */
function unsolvableRule({ fallen, patience = USUAL_PATIENCE }: Rules): string | undefined {
  if (fallen === "dying") return "fallen";
  return patience < USUAL_PATIENCE ? "patience" : undefined;
}
