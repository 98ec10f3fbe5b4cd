export { odds, play, simulate } from "./api/library.js";
export type {
  BattleOdds,
  GameOptions,
  PlayedEvent,
  PlayOptions,
  SimulateOptions,
} from "./api/library.js";
export type { Simulation } from "./lab/simulate.js";

export * from "./battle.js";
export * from "./engine.js";

// Earlier names, which programs may still use.
export type { AnyEvent as Told } from "./engine/events.js";
export type { EventFormatters as Tellers } from "./engine/narration.js";
