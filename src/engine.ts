// `blind-warrior/engine`: for writing a rulebook.
export { checkRulebook } from "./conformance/suite.js";
export { ask, choose } from "./engine/choice.js";
export type { Answer, Asking, Choice, Menu, Option, Question, Strategy } from "./engine/choice.js";
export { Dice } from "./engine/dice/dice.js";
export type { Emit, GameEvent, GameOver, Outcome, Started, AnyEvent } from "./engine/events.js";
export type { Explainer, Explanation } from "./engine/explanation.js";
export { GameOverChain, type GameOverRule } from "./engine/game-over.js";
export { art, box, detail, heading, PAUSE, result, story, tell } from "./engine/narration.js";
export type { Line, Narrator, EventFormatters } from "./engine/narration.js";
export { Random } from "./engine/dice/random.js";
export { Percentage } from "./engine/percentage.js";
export { Refusal } from "./engine/refusal.js";
export type { Format } from "./engine/format.js";
export type { BuiltIn, Rulebook } from "./engine/rulebook.js";
export type { Odds, Setup } from "./engine/setup.js";
export { Seed } from "./engine/dice/seed.js";
export type { Host } from "./engine/shell.js";
