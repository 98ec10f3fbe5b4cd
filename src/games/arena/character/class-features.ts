import type { Kit } from "../store/kit.js";
import { type Character, milestones, type Style } from "./character.js";
import type { ClassName } from "./classes.js";
import { bonus, type Effect, type Trait } from "./effects.js";

/** What a class gives without being asked. What it can choose to do is in combat/class-powers. */
type Feature = (character: Character, kit: Kit) => Effect | false;

const STYLE_FEATS: Readonly<Record<Style, readonly string[]>> = {
  "two weapons": [
    "two-weapon fighting",
    "improved two-weapon fighting",
    "greater two-weapon fighting",
  ],
  archery: ["rapid shot"],
};

const from =
  (first: number, trait: Trait): Feature =>
  ({ level }) =>
    level >= first && { name: trait, traits: [trait] };

const unburdened =
  (feature: Feature): Feature =>
  (character, kit) =>
    kit.isLight() && feature(character, kit);

const damageReduction: Feature = ({ level }) => ({
  name: "damage reduction",
  bonuses: [bonus(milestones(level, [7, 10, 13, 16, 19]), "damage reduction")],
});

const sneakAttack: Feature = ({ level }) => ({
  name: "sneak attack",
  bonuses: [bonus(Math.ceil(level / 2), "sneak attack")],
});

const monkTraining: Feature = ({ level }, kit) => ({
  name: "monk training",
  bonuses: [bonus(level, "monk levels"), bonus(level >= 13 ? level + 10 : 0, "spell resistance")],
  traits: kit.isBare() ? ["flurry"] : [],
});

const favouredEnemies: Feature = ({ enemies }) => ({
  name: "favoured enemies",
  bonuses: enemies.map((kin) => bonus(2, `damage against ${kin}`)),
});

const FEATURES: Readonly<Partial<Record<ClassName, readonly Feature[]>>> = {
  barbarian: [from(2, "uncanny dodge"), damageReduction],
  monk: [monkTraining, unburdened(from(2, "evasion")), unburdened(from(9, "improved evasion"))],
  paladin: [from(2, "divine grace"), from(3, "fearless")],
  ranger: [favouredEnemies, unburdened(from(9, "evasion"))],
  rogue: [
    sneakAttack,
    from(4, "uncanny dodge"),
    unburdened(from(2, "evasion")),
    unburdened(from(10, "improved evasion")),
  ],
};

export function classFeatures(character: Character, kit: Kit): Effect[] {
  const features = FEATURES[character.class] ?? [];
  return features.map((feature) => feature(character, kit)).filter((effect) => effect !== false);
}

/** The feats that a class gives outright. A ranger's work only in light armour or none. */
export function grantedFeats(character: Character, lightlyArmoured = true): readonly string[] {
  if (character.class === "monk") return ["stunning fist"];
  if (!character.style || !lightlyArmoured) return [];
  const feats = STYLE_FEATS[character.style];
  return feats.slice(0, milestones(character.level, [2, 6, 11]));
}
