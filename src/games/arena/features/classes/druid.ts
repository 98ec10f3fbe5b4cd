import { milestones } from "../../character/character.js";
import { canWear } from "../../character/proficiency.js";
import type { ArenaProfile } from "../../character/profile.js";
import { ability, type BoutAction } from "../../combat/action.js";
import type { Condition } from "../../combat/duellist.js";
import { Power } from "../../combat/power.js";
import { recovery } from "../../combat/recovery.js";
import { type Offering, offers } from "../../combat/repertoire.js";
import type { Reservoir } from "../../combat/supplies.js";
import { Boon } from "../../magic/boon.js";
import { type Form, FORMS } from "../../stats/forms.js";
import type { ArenaFeature } from "../feature.js";

const SHAPES: Reservoir = { holds: "wild shapes" };
const WILD_SHAPE: Condition = { name: "wild shape" };

function wildShape({ level }: ArenaProfile): Offering {
  const shapes = FORMS.filter((form) => level >= form.fromLevel).map(shapeOf);
  const back = recovery(ability("return to own shape", "no longer in wild shape"), WILD_SHAPE);
  const uses = milestones(level, [5, 6, 7, 10, 14, 18]);
  return { actions: [...shapes, back], stock: [[SHAPES, uses]] };
}

function shapeOf(form: Form): BoutAction {
  const about = `Strength ${form.scores.strength}, claws and a bite, but no spells or gear`;
  const shape: Condition = { ...WILD_SHAPE, form, traits: ["no magic", "no gear"] };
  const barredBy = ["no gear", "no class magic"] as const;
  const terms = { costs: [[SHAPES]], deed: "uses", barredBy } as const;
  return new Power(ability(`${form.name} shape`, about, terms), Boon.fixed(shape, Infinity));
}

export const DRUID_FEATURES: readonly ArenaFeature[] = [
  {
    name: "wild shape",
    about: "becomes a black bear or, from level 8, a brown one",
    levels: { druid: 5 },
    hooks: [offers("powers", wildShape)],
  },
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
