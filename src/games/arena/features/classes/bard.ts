import { milestones, ranksIn } from "../../character/character.js";
import type { ArenaProfile } from "../../character/profile.js";
import { ability, type BoutAction } from "../../combat/action.js";
import { Power } from "../../combat/power.js";
import { offers } from "../../combat/repertoire.js";
import type { Reservoir } from "../../combat/supplies.js";
import { Boon } from "../../magic/boon.js";
import { bonus, bonuses } from "../../stats/effects.js";
import { signed } from "../../stats/formula.js";
import type { Handler } from "../../stats/hook.js";
import type { ArenaFeature } from "../feature.js";

const SONGS: Reservoir = { holds: "songs" };

/** One of a bard's songs, which all draw on the same uses. */
function song(ranks: number, powerOf: (bard: ArenaProfile) => BoutAction): Handler {
  return offers("powers", (bard) => {
    const isAble = ranksIn(bard.character, "perform") >= ranks;
    return { actions: isAble ? [powerOf(bard)] : [], stock: [[SONGS, bard.level]] };
  });
}

function inspireCourage({ level }: ArenaProfile): BoutAction {
  const name = "inspire courage";
  const heart = milestones(level, [1, 8, 14, 20]);
  const gifts = bonuses(heart, ["attack", "damage", "saves against fear"], "morale");
  const about = `+${heart} attack and damage for the rest of the bout`;
  const effect = Boon.fixed({ name, bonuses: gifts }, Infinity);
  return new Power(ability(name, about, { costs: [[SONGS]] }), effect);
}

const LATER_SONG = { costs: [[SONGS]], isListedLast: true };
const GREATNESS = {
  name: "inspire greatness",
  about: "+2 attack, +1 Fortitude, and two d10 hit dice of spare hit points",
};
const HEROICS = { name: "inspire heroics", about: "+4 on saves and +4 armour class" };

function inspireGreatness(bard: ArenaProfile): BoutAction {
  const gifts = [bonus(2, "attack", "competence"), bonus(1, "fortitude", "competence")];
  const spare = `2d10${signed(2 * bard.modifier("constitution"))}`;
  const effect = Boon.fixed({ name: GREATNESS.name, bonuses: gifts }, Infinity, spare);
  return new Power(ability(GREATNESS.name, GREATNESS.about, LATER_SONG), effect);
}

function inspireHeroics(): BoutAction {
  const { name, about } = HEROICS;
  const gifts = [bonus(4, "saves", "morale"), bonus(4, "dodge")];
  const listing = ability(name, about, { ...LATER_SONG, takes: "full-round" });
  return new Power(listing, Boon.fixed({ name, bonuses: gifts }, Infinity));
}

export const BARD_FEATURES: readonly ArenaFeature[] = [
  {
    name: "inspire courage",
    about: "with 3 ranks in Perform, a song for attack and damage",
    levels: { bard: 1 },
    hooks: [song(3, inspireCourage)],
  },
  {
    name: GREATNESS.name,
    about: `with 12 ranks in Perform, ${GREATNESS.about}`,
    levels: { bard: 9 },
    hooks: [song(12, inspireGreatness)],
  },
  {
    name: HEROICS.name,
    about: `with 18 ranks in Perform, ${HEROICS.about}`,
    levels: { bard: 15 },
    hooks: [song(18, inspireHeroics)],
  },
];
