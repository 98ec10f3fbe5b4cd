// `blind-warrior/battle`: the battle's parts, for a loop, a variant or an ability of your own.

// The domain.
export { Attack } from "./games/battle/domain/attack.js";
export { Character } from "./games/battle/domain/character.js";
export type { Action, Fight, Profile, Tactic } from "./games/battle/domain/character.js";
export { Citizen, Flee } from "./games/battle/domain/citizen.js";
export {
  type DamageCap,
  ENEMY_CAP,
  FixedCap,
  HERO_CAP,
  ShareOfHealthCap,
} from "./games/battle/domain/damage-cap.js";
export { Duel, DUEL } from "./games/battle/domain/duel.js";
export { EncounterQueue } from "./games/battle/domain/encounter-queue.js";
export type { Bout, Encounter, FightRules } from "./games/battle/domain/encounter.js";
export type { BattleOutcome, Blow, Introduction } from "./games/battle/domain/events.js";
export { GAME_OVER_RULES } from "./games/battle/domain/game-over-rules.js";
export { Game } from "./games/battle/domain/game.js";
export type { Score } from "./games/battle/domain/score.js";
export type { Side } from "./games/battle/domain/side.js";
export { Weapon } from "./games/battle/domain/weapon.js";

// Abilities in code.
export type { Ability, Feature } from "./games/battle/language/ability.js";
export type { SchemaKit } from "./games/battle/language/table.js";
export type { Creature, Scene } from "./games/battle/melee/creature.js";
export type { AbilityEvents, BattleEvent } from "./games/battle/melee/events.js";
export type { StepPlan } from "./games/battle/melee/step.js";

// Scenarios and variants.
export { battleWith, battleWithAbilities } from "./games/battle/rulebook.js";
export type { ActionSpec, StepSpec, TraitSpec } from "./games/battle/language/specs.js";
export type {
  EncounterSpec,
  FighterSpec,
  Rules,
  Scenario,
} from "./games/battle/scenario/scenario.js";
export { type BattleParts, STANDARD_PARTS } from "./games/battle/setup/parts.js";
