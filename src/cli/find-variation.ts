import { refusalOf, refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Draft } from "../files/scenario/draft.js";
import type { Variation } from "../lab/sweep.js";
import { warn } from "./errors.js";
import { findDraft } from "../api/find-draft.js";
import type { Flags } from "./flags.js";
import { valuesIn } from "./range.js";
import { assignment } from "../api/values.js";

interface Found {
  readonly variation: Variation;
  /** A valid scenario from the range. With none, the scenario itself must be valid. */
  readonly sample: unknown;
}

export async function findVariation(rulebook: Rulebook, flags: Flags): Promise<Found> {
  const [text = "", second] = flags.vary ?? [];
  if (second !== undefined) refuse("--vary takes one path at a time; hold the others with --set.");
  const draft = await findDraft(rulebook, { ...flags, warn });
  const variation = variationOf(draft, text);
  const valid = variation.values.find((value) => !refusalOf(() => variation.scenarioAt(value)));
  return { variation, sample: valid === undefined ? draft.finish() : variation.scenarioAt(valid) };
}

function variationOf(draft: Draft, text: string): Variation {
  const place = `--vary ${text.slice(0, 200)}`;
  const [path, range] = assignment(text, "--vary", "hero.health=80..120:10");
  draft.checkPath(path, place);
  const scenarioAt = (value: string): unknown => draft.with(path, value, "--vary").finish();
  return { path, values: valuesIn(range, place), scenarioAt };
}
