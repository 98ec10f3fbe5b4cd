import type { CardCatalogue, CardMaker, Terms } from "../../classic/scenario/card-maker.js";
import { CLASSIC_CATALOGUE, type ClassicKinds } from "../../classic/scenario/catalogue.js";
import { Boss } from "../boss.js";
import { Creeper } from "../creeper.js";
import { WHEN_KILLED } from "../killing.js";
import { ZOMBIE_NEEDS } from "../needs.js";
import { ZOMBIE_ONE_OFFS } from "../one-off-effects.js";
import { AllowsZombies, BARS, REPELS_ZOMBIES } from "../standing-effects.js";
import { Ungoal } from "../ungoal.js";

type CreeperSpec<Effects = object> = {
  name: string;
  kind: "creeper";
  zombies: number;
  effects?: Effects;
};
type UngoalSpec<Needs = object> = { name: string; kind: "ungoal"; needs: Needs };

type Words = typeof ZOMBIE_CATALOGUE;
export type ZombieCard =
  ClassicKinds<Words> | CreeperSpec<Terms<Words["effects"]>> | UngoalSpec<Terms<Words["needs"]>>;

export const ZOMBIE_CATALOGUE = {
  kinds: {
    ...CLASSIC_CATALOGUE.kinds,
    creeper: ({ name, zombies, effects }: CreeperSpec, maker: CardMaker) =>
      new Creeper(name, zombies, maker.effects(effects)),
    ungoal: ({ name, needs }: UngoalSpec, maker: CardMaker) => new Ungoal(name, maker.needs(needs)),
  },
  needs: { ...CLASSIC_CATALOGUE.needs, ...ZOMBIE_NEEDS },
  effects: {
    ...CLASSIC_CATALOGUE.effects,
    allowsZombies: () => new AllowsZombies(),
    repelsZombies: () => REPELS_ZOMBIES,
    boss: () => new Boss(),
    barsWin: (when: keyof typeof BARS) => BARS[when],
    whenKilled: (where: keyof typeof WHEN_KILLED) => WHEN_KILLED[where],
  },
  oneOffs: { ...CLASSIC_CATALOGUE.oneOffs, ...ZOMBIE_ONE_OFFS },
} satisfies CardCatalogue;
