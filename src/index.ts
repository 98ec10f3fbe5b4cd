export { odds, play, simulate } from "./api/library.js";
export type {
  BattleOdds,
  GameOptions,
  PlayedEvent,
  PlayOptions,
  SimulateOptions,
} from "./api/library.js";
export type { Simulation } from "./lab/simulate.js";

// For writing a rulebook.
export { checkRulebook } from "./conformance/suite.js";
export { ask, choose } from "./engine/choice.js";
export type { Answer, Asking, Choice, Menu, Option, Question, Strategy } from "./engine/choice.js";
export { Dice } from "./engine/dice/dice.js";
export type { Emit, GameEvent, GameOver, Outcome, Started, AnyEvent } from "./engine/events.js";
export { GameOverChain, type GameOverRule } from "./engine/game-over.js";
export { art, box, detail, heading, result, story, tell } from "./engine/narration.js";
export type { Line, Narrator, EventFormatters } from "./engine/narration.js";
export { Random } from "./engine/dice/random.js";
export { Refusal } from "./engine/refusal.js";
export type { BuiltIn, Format, Odds, Rulebook, Setup } from "./engine/rulebook.js";
export { Seed } from "./engine/dice/seed.js";
export type { Host } from "./engine/shell.js";

// For a variant of the battle, or a loop of your own over its parts.
export { Character, type Profile } from "./games/battle/character.js";
export { type DamageCap, FullHealthCap, ShareOfHealthCap } from "./games/battle/damage-cap.js";
export { EncounterQueue } from "./games/battle/encounter-queue.js";
export type { BattleEvent, BattleOutcome } from "./games/battle/events.js";
export { type BattleParts, STANDARD_PARTS } from "./games/battle/parts.js";
export { battleWith } from "./games/battle/rulebook.js";
export type { Score } from "./games/battle/score.js";
export { Weapon } from "./games/battle/weapon.js";

// Earlier names, which programs may still use.
export type { AnyEvent as Told } from "./engine/events.js";
export type { EventFormatters as Tellers } from "./engine/narration.js";
