import type { Glossary } from "../../../../engine/bestiary-format.js";
import type { ActionSpec, TraitSpec } from "../../language/specs.js";
import type { FighterSpec } from "../../scenario/scenario.js";
import type { StatBlock } from "../shapes/stat-block.js";
import { Features } from "./features.js";
import { Figures } from "./figures.js";
import type { Casting } from "./spell-list.js";
import { Tactics } from "./tactics.js";

type Offence = Pick<FighterSpec, "attack" | "weapon" | "damage" | "actions" | "spellcasting">;
type Caster = Omit<NonNullable<FighterSpec["spellcasting"]>, "spells">;

/** A spell's DC is this much more than its attack bonus. */
const DC_BASE = 8;

/** A fifth-edition monster as a fighter. `leftOut` names each feature that is not understood. */
export function fighterOf(block: StatBlock, glossary: Glossary): FighterSpec {
  const [figures, features] = [new Figures(block.fields), new Features(block.features, glossary)];
  const traits = unlessEmpty([...figures.senses(), ...features.traits]);
  const body = { ...figures.keys(), pools: unlessEmpty(features.pools), traits };
  const unread = { ...figures.unread, ...features.unread };
  const omitted = { leftOut: Object.keys(unread), unread: unlessEmpty(unread) };
  return { ...body, ...offenceOf(features, figures), ...omitted };
}

function offenceOf(features: Features, figures: Figures): Offence {
  const { traits, castings } = features;
  const tactics = new Tactics(features.actions, features.arsenal(), traits.flatMap(openerOf)[0]);
  const spells = tactics.spells(spellsOf(castings, figures), (name) => features.spell(name));
  const { attack, actions } = withUsualBonus(tactics.ordered());
  if (spells.length === 0) return { attack, ...simplest(actions, traits) };
  const spellcasting = { ...casterOf(castings, figures), spells: spells.map(shortest) };
  return { attack, actions: [{ name: "spells" }, ...actions], spellcasting };
}

function attackNeededBy(trait: string | TraitSpec): string[] {
  return typeof trait !== "string" && trait.with?.attack ? [String(trait.with.attack)] : [];
}

function openerOf(trait: string | TraitSpec): string[] {
  return typeof trait !== "string" && trait.with?.dc !== undefined ? attackNeededBy(trait) : [];
}

/** The first bonus becomes the fighter's own, so that setting `attack` changes every such attack. */
function withUsualBonus(all: readonly ActionSpec[]): { attack?: number; actions: ActionSpec[] } {
  const [attack] = all.flatMap((action) =>
    typeof action.attack === "number" ? action.attack : [],
  );
  const actions = all.map((one) => (one.attack === attack ? { ...one, attack: undefined } : one));
  return { attack, actions };
}

/** A monster's one simple attack is its plain attack, which a scenario can change key by key. */
function simplest(actions: readonly ActionSpec[], traits: Features["traits"]): Offence {
  const [{ name: weapon, damage = "(", ...more } = {}, other] = actions;
  const isPlain = !damage.includes("(") && Object.values(more).every((one) => one === undefined);
  const isNamed = traits.flatMap(attackNeededBy).length > 0;
  return isPlain && !other && !isNamed ? { weapon, damage } : { actions };
}

function spellsOf(castings: readonly Casting[], figures: Figures): ActionSpec[] {
  const spells = castings.flatMap((casting) => casting.spells);
  return spells.filter(({ name }) => !(name === "mage armor" && figures.wearsMageArmor()));
}

/** Whichever of the DC and the bonus is not given follows from the other. */
function casterOf(castings: readonly Casting[], figures: Figures): Caster {
  const [main] = castings.toSorted(
    (a, b) => b.slots.length - a.slots.length || (b.dc ?? 0) - (a.dc ?? 0),
  );
  const { level, dc, attack, ability = "cha", slots = [] } = main ?? {};
  const modifier = figures.modifier(ability);
  const bonus = attack ?? (dc === undefined ? modifier + 2 : dc - DC_BASE);
  return { level, dc: dc ?? bonus + DC_BASE, attack: bonus, modifier, slots: unlessEmpty(slots) };
}

function shortest(spell: ActionSpec): string | ActionSpec {
  return Object.keys(spell).length === 1 ? spell.name : spell;
}

function unlessEmpty<Some extends object>(some: Some): Some | undefined {
  return Object.keys(some).length > 0 ? some : undefined;
}
