import type { Omission } from "../../../engine/events.js";
import type { FormatWarning } from "../../../engine/format.js";
import { entryOf } from "../../../engine/record.js";
import { distinctOmissions } from "../../../text/omissions.js";
import { quoted } from "../../../text/spelling.js";
import { normalizeName } from "../../../text/words.js";
import { nameOf } from "../language/definitions.js";
import { type CastEntry, presentIn } from "../scenario/cast.js";
import type { FighterSpec, Scenario } from "../scenario/scenario.js";

const MOST_QUOTED = 200;

/** Lists each fighter once, even if it is in several encounters. Undefined if nothing is left out. */
export function omissionsIn(scenario: Scenario): Omission[] | undefined {
  const all = presentIn(scenario).map(({ fighter }) => ({
    name: fighter.name,
    leftOut: missingFrom(fighter),
  }));
  const some = all.filter(({ leftOut }) => leftOut.length > 0);
  return some.length > 0 ? distinctOmissions([{ leftOut: some }]) : undefined;
}

/** Why the lab gives no figure: it would be that of another monster than the user's. */
export function incompleteIn(scenario: Scenario): FormatWarning[] {
  if (scenario.partial) return [];
  return presentIn(scenario).flatMap((entry) =>
    missingFrom(entry.fighter).length > 0 ? refusalOf(entry) : [],
  );
}

/** A feature that the fighter has since been given, under its name, is no longer missing. */
function missingFrom({
  leftOut = [],
  actions = [],
  traits = [],
  noEffect = [],
}: FighterSpec): string[] {
  const written = [...actions, ...traits, ...noEffect].map((one) => normalizeName(nameOf(one)));
  return leftOut.filter((feature) => !written.includes(normalizeName(feature)));
}

function refusalOf({ fighter, path }: CastEntry): FormatWarning {
  const missing = missingFrom(fighter);
  const features = missing.map((feature) => `  ${feature}${wordsOf(feature, fighter)}`);
  const advice =
    "Write each under its name (see docs/language.md), or list it under noEffect. The bestiary command prints the monster as YAML, to save, change and use in its place. In a scenario, with your own figures:";
  const otherwise = "Or add --partial, for the figure of the monster without it.";
  const lines = ["is not played whole, so no figure would be true of it. Left out:", ...features];
  return { path, message: [...lines, advice, ...sketchOf(fighter, missing), otherwise].join("\n") };
}

function wordsOf(feature: string, { unread = {} }: FighterSpec): string {
  const words = entryOf(unread, feature);
  return words
    ? `: "${words.slice(0, MOST_QUOTED)}${words.length > MOST_QUOTED ? "..." : ""}"`
    : "";
}

function sketchOf({ name }: FighterSpec, missing: readonly string[]): string[] {
  const step = "save: { dc: 13, ability: con, half: true }, damage: 2d6";
  const actions = missing.map(
    (feature) => `      - { name: ${quoted(feature)}, uses: 1, ${step} }`,
  );
  return ["  enemies:", `  - from: ${quoted(name)}`, "    actions:", ...actions];
}
