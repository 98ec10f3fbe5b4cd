export {
  check,
  compare,
  explain,
  odds,
  play,
  sensitivity,
  simulate,
  suggest,
  sweep,
  tune,
} from "./api/library.js";
export type { BattleExplanation, BattleOdds, PlayedEvent } from "./api/library.js";
export type { Suggestions } from "./api/suggest.js";
export type * from "./api/options.js";
export type { CheckDocument } from "./lab/check.js";
export type { LabelledComparison as Comparison } from "./api/compare.js";
export type { ExplainDocument } from "./lab/explain/explain.js";
export type { OddsDocument } from "./lab/odds.js";
export type { Sensitivity } from "./lab/sensitivity/sensitivity.js";
export type { Simulation } from "./lab/simulate.js";
export type { GridSweep, GridTuning, Sweep, Tuning } from "./lab/sweeping/documents.js";

export * from "./battle.js";
export * from "./engine.js";
