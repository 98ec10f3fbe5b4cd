// `blind-warrior/battle`: the battle's parts, for a loop, a variant or an ability of your own.

// The domain.
export { Attack } from "./games/battle/domain/attack.js";
export { Character } from "./games/battle/domain/character.js";
export type {
  Action,
  Fight,
  Profile,
  Side,
  Tactic,
  Targeting,
} from "./games/battle/domain/character.js";
export { Citizen, Flee } from "./games/battle/domain/citizen.js";
export {
  type DamageCap,
  ENEMY_CAP,
  FixedCap,
  HERO_CAP,
  ShareOfHealthCap,
} from "./games/battle/domain/damage-cap.js";
export { EncounterQueue } from "./games/battle/domain/encounter-queue.js";
export { DUEL, type Encounter, type FightRules } from "./games/battle/domain/encounter.js";
export type { BattleOutcome, Blow, Introduction } from "./games/battle/domain/events.js";
export { GAME_OVER_RULES } from "./games/battle/domain/game-over-rules.js";
export { Game } from "./games/battle/domain/game.js";
export type { Score } from "./games/battle/domain/score.js";
export { Weapon } from "./games/battle/domain/weapon.js";

// Parties and abilities.
export { STANDARD_ABILITIES } from "./games/battle/abilities/standard.js";
export type { Ability, SchemaKit } from "./games/battle/combat/ability.js";
export type { Combatant, Feature } from "./games/battle/combat/combatant.js";
export type { AbilityEvents, BattleEvent } from "./games/battle/combat/events.js";
export { Party } from "./games/battle/combat/party.js";
export type { ActionCondition } from "./games/battle/combat/repertoire.js";
export type { Contact, StepPlan } from "./games/battle/combat/step.js";
export { TARGETING } from "./games/battle/combat/targeting.js";

// Scenarios and variants.
export { battleWith, battleWithAbilities } from "./games/battle/rulebook.js";
export type {
  ActionSpec,
  EncounterSpec,
  FighterSpec,
  Rules,
  Scenario,
  StepSpec,
} from "./games/battle/scenario/scenario.js";
export { type BattleParts, STANDARD_PARTS } from "./games/battle/setup/parts.js";
