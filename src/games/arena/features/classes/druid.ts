import { milestones } from "../../character/character.js";
import { canWear } from "../../character/proficiency.js";
import { ability, type BoutAction } from "../../combat/action.js";
import type { Condition, Duellist } from "../../combat/duellist.js";
import { Power } from "../../combat/power.js";
import { recovery } from "../../combat/recovery.js";
import { type Offering, offers } from "../../combat/repertoire.js";
import type { Reservoir } from "../../combat/supplies.js";
import { Boon } from "../../magic/boon.js";
import type { Form } from "../../stats/effects.js";
import type { ArenaFeature } from "../feature.js";

const FORMS: readonly Form[] = [
  {
    name: "black bear",
    fromLevel: 5,
    size: 0,
    scores: { strength: 19, dexterity: 13, constitution: 15 },
    naturalArmour: 2,
    claw: "1d4",
    bite: "1d6",
  },
  {
    name: "brown bear",
    fromLevel: 8,
    size: -1,
    scores: { strength: 27, dexterity: 13, constitution: 19 },
    naturalArmour: 5,
    claw: "1d8",
    bite: "2d6",
  },
];

const SHAPES: Reservoir = { holds: "wild shapes" };
const WILD_SHAPE: Condition = { name: "wild shape" };

function shapesAt(level: number, onStart: Condition["onStart"]): Offering {
  const shapes = FORMS.filter((form) => level >= form.fromLevel).map((form) =>
    shapeOf(form, onStart),
  );
  const back = recovery(ability("return to own shape", "no longer in wild shape"), WILD_SHAPE);
  const uses = milestones(level, [5, 6, 7, 10, 14, 18]);
  return { actions: [...shapes, back], stock: [[SHAPES, uses]] };
}

function shapeOf(form: Form, onStart: Condition["onStart"]): BoutAction {
  const about = `Strength ${form.scores.strength}, claws and a bite, but no spells or gear`;
  const shape: Condition = { ...WILD_SHAPE, form, traits: ["no magic", "no gear"], onStart };
  const barredBy = ["no gear", "no class magic"] as const;
  const terms = { costs: [[SHAPES]], deed: "uses", barredBy } as const;
  return new Power(ability(`${form.name} shape`, about, terms), Boon.fixed(shape, Infinity));
}

export function wildShape(onChange?: Condition["onStart"]): ArenaFeature {
  const about = "becomes a black bear or, from level 8, a brown one";
  const hooks = [offers("powers", ({ level }) => shapesAt(level, onChange))];
  return { name: WILD_SHAPE.name, about, levels: { druid: 5 }, hooks };
}

/** Announced, so that a recording from before this rule is seen to differ, and gains no line. */
function nightsRest(druid: Duellist): void {
  if (druid.health === druid.hitPoints) return;
  druid.announce("the healing of wild shape");
  druid.heal(druid.character.level);
}

export const DRUID_FEATURES: readonly ArenaFeature[] = [
  wildShape(nightsRest),
  {
    name: "oath against metal",
    warning: "a druid in metal armour, or with a metal shield, has no spells and no wild shape",
    levels: { druid: 1 },
    // A tower shield is wooden, though no druid is trained with it.
    needs: ({ pieces }, druid) =>
      pieces.some((piece) => piece.bulk !== "tower shield" && !canWear(druid, piece)),
    traits: ["no class magic"],
  },
];
