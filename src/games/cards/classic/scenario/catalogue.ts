import { isKeeper } from "../cards/card.js";
import { ActionCard } from "../cards/action.js";
import { Goal } from "../cards/goal.js";
import { Keeper } from "../cards/keeper.js";
import { RuleCard } from "../cards/rule.js";
import {
  DrawCards,
  EveryoneDraws,
  PassHands,
  SwapHands,
  TakeCard,
} from "../clauses/hand-effects.js";
import { HandCount, KeeperCount, NamedCards, NobodyHas, SomeOf } from "../clauses/needs.js";
import { DrawAndPlay, ExtraTurn, PlayFromDiscards } from "../clauses/play-effects.js";
import { ExtraCards, Eats, OnYourTurn, Wanders } from "../clauses/powers.js";
import { KeepersToWin, setQuota, RankBonus } from "../clauses/rule-effects.js";
import {
  DiscardGoals,
  DiscardKeeper,
  Redeal,
  RepealAllRules,
  RepealRule,
  SellKeeper,
  SwapKeepers,
  TakeKeeper,
} from "../clauses/table-effects.js";
import type { CardMaker, CardCatalogue, Terms } from "./card-maker.js";

type Spec<Kind extends string, Fields> = Readonly<{ name: string; kind: Kind } & Fields>;
type KeeperSpec<Effects = object> = Spec<"keeper", { tags?: string[]; effects?: Effects }>;
type GoalSpec<Needs = object> = Spec<"goal", { needs: Needs }>;
type RuleSpec<Effects = object> = Spec<"rule", { effects: Effects }>;
type ActionSpec<OneOffs = object> = Spec<"action", { effects: OneOffs }>;

/** The four classic kinds of card, written in the words of any catalogue. */
export type ClassicKinds<Words extends CardCatalogue> =
  | KeeperSpec<Terms<Words["effects"]>>
  | GoalSpec<Terms<Words["needs"]>>
  | RuleSpec<Terms<Words["effects"]>>
  | ActionSpec<Terms<Words["oneOffs"]>>;

export type ClassicCard = ClassicKinds<typeof CLASSIC_CATALOGUE>;

export const CLASSIC_CATALOGUE = {
  kinds: {
    keeper: ({ name, tags = [], effects }: KeeperSpec, maker: CardMaker) =>
      new Keeper(name, tags, maker.effects(effects)),
    goal: ({ name, needs }: GoalSpec, maker: CardMaker) => new Goal(name, maker.needs(needs)),
    rule: ({ name, effects }: RuleSpec, maker: CardMaker) =>
      new RuleCard(name, maker.effects(effects)),
    action: ({ name, effects }: ActionSpec, maker: CardMaker) =>
      new ActionCard(name, maker.oneOffs(effects)),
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
    poorestDraws: (count: number) => new RankBonus("fewest", "draw", count),
    richestPlays: (count: number) => new RankBonus("most", "play", count),
    keepersToWin: (count: number) => new KeepersToWin(count),
    extraDraws: (count: number) => new ExtraCards("draw", count),
    extraPlays: (count: number) => new ExtraCards("play", count),
    onYourTurn: (oneOffs: object, maker: CardMaker) => new OnYourTurn(maker.oneOffs(oneOffs)),
    eats: (name: string) => new Eats(name),
    wanders: () => new Wanders(),
  },
  oneOffs: {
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
    draw: (count: number) => new DrawCards(count),
    everyoneDraws: (count: number) => new EveryoneDraws(count),
    drawAndPlay: ({ draw, play }: { draw: number; play: number }) => new DrawAndPlay(draw, play),
    replay: () => new PlayFromDiscards(),
    extraTurn: () => new ExtraTurn(),
  },
} satisfies CardCatalogue;
