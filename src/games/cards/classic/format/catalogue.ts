import { isKeeper } from "../cards/card.js";
import { Action } from "../cards/action.js";
import { Goal } from "../cards/goal.js";
import { Keeper } from "../cards/keeper.js";
import { Rule } from "../cards/rule.js";
import { Draw, EveryoneDraws, PassHands, SwapHands, TakeCard } from "../clauses/hand-deeds.js";
import { HandCount, KeeperCount, NamedCards, NobodyHas, SomeOf } from "../clauses/needs.js";
import { DrawAndPlay, ExtraTurn, Replay } from "../clauses/play-deeds.js";
import { Bonus, Eats, OnYourTurn, Wanders } from "../clauses/powers.js";
import { KeepersToWin, setQuota, StandingBonus } from "../clauses/rule-effects.js";
import {
  DiscardGoals,
  DiscardKeeper,
  Redeal,
  RepealAllRules,
  RepealRule,
  SellKeeper,
  SwapKeepers,
  TakeKeeper,
} from "../clauses/table-deeds.js";
import type { CardMaker, Catalogue, Terms } from "./card-maker.js";

type Spec<Kind extends string, Fields> = Readonly<{ name: string; kind: Kind } & Fields>;
type KeeperSpec<Effects = object> = Spec<"keeper", { tags?: string[]; effects?: Effects }>;
type GoalSpec<Needs = object> = Spec<"goal", { needs: Needs }>;
type RuleSpec<Effects = object> = Spec<"rule", { effects: Effects }>;
type ActionSpec<Deeds = object> = Spec<"action", { effects: Deeds }>;

/** The four classic kinds of card, written in the words of any catalogue. */
export type ClassicKinds<Words extends Catalogue> =
  | KeeperSpec<Terms<Words["effects"]>>
  | GoalSpec<Terms<Words["needs"]>>
  | RuleSpec<Terms<Words["effects"]>>
  | ActionSpec<Terms<Words["deeds"]>>;

export type ClassicCard = ClassicKinds<typeof CLASSIC_CATALOGUE>;

export const CLASSIC_CATALOGUE = {
  kinds: {
    keeper: ({ name, tags = [], effects }: KeeperSpec, maker: CardMaker) =>
      new Keeper(name, tags, maker.effects(effects)),
    goal: ({ name, needs }: GoalSpec, maker: CardMaker) => new Goal(name, maker.needs(needs)),
    rule: ({ name, effects }: RuleSpec, maker: CardMaker) => new Rule(name, maker.effects(effects)),
    action: ({ name, effects }: ActionSpec, maker: CardMaker) =>
      new Action(name, maker.deeds(effects)),
  },
  needs: {
    cards: (names: string[]) => new NamedCards(names),
    some: ({ count, of }: { count: number; of: string[] }) => new SomeOf(count, of),
    keepers: (count: number) => new KeeperCount(count),
    hand: (count: number) => new HandCount(count),
    nobodyHas: (names: string[]) => new NobodyHas(names),
  },
  effects: {
    draw: (count: number) => setQuota("draw", count),
    play: (count: number | "all") => setQuota("play", count === "all" ? Infinity : count),
    handLimit: (count: number) => setQuota("handLimit", count),
    keeperLimit: (count: number) => setQuota("keeperLimit", count),
    goals: (count: number) => setQuota("goals", count),
    poorestDraws: (count: number) => new StandingBonus("fewest", "draw", count),
    richestPlays: (count: number) => new StandingBonus("most", "play", count),
    keepersToWin: (count: number) => new KeepersToWin(count),
    extraDraws: (count: number) => new Bonus("draw", count),
    extraPlays: (count: number) => new Bonus("play", count),
    onYourTurn: (deeds: object, maker: CardMaker) => new OnYourTurn(maker.deeds(deeds)),
    eats: (name: string) => new Eats(name),
    wanders: () => new Wanders(),
  },
  deeds: {
    takeKeeper: () => new TakeKeeper(),
    discardKeeper: () => new DiscardKeeper(),
    swapKeepers: () => new SwapKeepers(),
    sellKeeper: (price: number) => new SellKeeper(price),
    redealKeepers: () => new Redeal("Keepers", isKeeper),
    repealRule: () => new RepealRule(),
    repealAllRules: () => new RepealAllRules(),
    discardGoals: () => new DiscardGoals(),
    takeCard: () => new TakeCard(),
    swapHands: () => new SwapHands(),
    passHands: () => new PassHands(),
    draw: (count: number) => new Draw(count),
    everyoneDraws: (count: number) => new EveryoneDraws(count),
    drawAndPlay: ({ draw, play }: { draw: number; play: number }) => new DrawAndPlay(draw, play),
    replay: () => new Replay(),
    extraTurn: () => new ExtraTurn(),
  },
} satisfies Catalogue;
