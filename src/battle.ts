// `blind-warrior/battle`: for a variant of the battle, or a loop of your own over its parts.
export { Character, type Profile } from "./games/battle/character.js";
export { type DamageCap, FullHealthCap, ShareOfHealthCap } from "./games/battle/damage-cap.js";
export { EncounterQueue } from "./games/battle/encounter-queue.js";
export type { BattleEvent, BattleOutcome } from "./games/battle/events.js";
export { type BattleParts, STANDARD_PARTS } from "./games/battle/parts.js";
export { battleWith } from "./games/battle/rulebook.js";
export type { Score } from "./games/battle/score.js";
export { Weapon } from "./games/battle/weapon.js";
