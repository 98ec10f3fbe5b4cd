import { Redeal } from "../../classic/clauses/table-effects.js";
import type { CardMaker, CardCatalogue, Terms } from "../../classic/scenario/card-maker.js";
import { CLASSIC_CATALOGUE, type ClassicKinds } from "../../classic/scenario/catalogue.js";
import { Boss } from "../boss.js";
import { Creeper } from "../creeper.js";
import { FeedZombies, LureZombie, PassZombie, RaiseDead } from "../one-off-effects.js";
import { AllowsZombies, BARS, RepelsZombies } from "../standing-effects.js";
import { WHEN_KILLED, KillCreeper } from "../killing.js";
import { EveryoneHasZombie, NoZombies, ZombieCardsInPlay, ZombieCount } from "../needs.js";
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
  needs: {
    ...CLASSIC_CATALOGUE.needs,
    zombies: (count: number) => new ZombieCount(count),
    noZombies: () => new NoZombies(),
    zombieCardsInPlay: (count: number) => new ZombieCardsInPlay(count),
    everyoneHasZombie: () => new EveryoneHasZombie(),
  },
  effects: {
    ...CLASSIC_CATALOGUE.effects,
    allowsZombies: () => new AllowsZombies(),
    repelsZombies: () => new RepelsZombies(),
    boss: () => new Boss(),
    barsWin: (when: keyof typeof BARS) => BARS[when],
    whenKilled: (where: keyof typeof WHEN_KILLED) => WHEN_KILLED[where],
  },
  oneOffs: {
    ...CLASSIC_CATALOGUE.oneOffs,
    killCreeper: () => new KillCreeper(),
    passZombie: () => new PassZombie(),
    lureZombie: (bait: string[]) => new LureZombie(bait),
    raiseDead: () => new RaiseDead(),
    redealAll: () => new Redeal("Keepers and Creepers", () => true),
    feedZombies: () => new FeedZombies(),
  },
} satisfies CardCatalogue;
