import type { Kit } from "../../gear/kit.js";
import { bonus } from "../../stats/effects.js";
import type { ArenaFeature } from "../feature.js";

const unburdened = ({ isLight }: Kit): boolean => isLight;

/** What rangers and rogues have, and share with other light-footed classes. */
export const SKIRMISHER_FEATURES: readonly ArenaFeature[] = [
  {
    name: "favoured enemies",
    about: "+2 damage against a people, for each time that it was picked",
    levels: { ranger: 1 },
    grows: ({ enemies }) => enemies.map((kin) => bonus(2, `damage against ${kin}`)),
  },
  {
    name: "sneak attack",
    about: "1d6 for every 2 levels against a foe who is off guard",
    levels: { rogue: 1 },
    grows: ({ level }) => [bonus(Math.ceil(level / 2), "sneak attack")],
  },
  {
    name: "uncanny dodge",
    about: "is not off guard when flat-footed",
    levels: { barbarian: 2, rogue: 4 },
    traits: ["uncanny dodge"],
  },
  {
    name: "evasion",
    about: "no damage on a Reflex save",
    levels: { monk: 2, ranger: 9, rogue: 2 },
    needs: unburdened,
    traits: ["evasion"],
  },
  {
    name: "improved evasion",
    about: "half damage even when a Reflex save fails",
    levels: { monk: 9, rogue: 10 },
    needs: unburdened,
    traits: ["improved evasion"],
  },
];
