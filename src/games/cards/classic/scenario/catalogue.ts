import { ActionCard } from "../cards/action.js";
import { Goal } from "../cards/goal.js";
import { Keeper } from "../cards/keeper.js";
import { RuleCard } from "../cards/rule.js";
import { HAND_EFFECTS } from "../clauses/hand-effects.js";
import { NEEDS } from "../clauses/needs.js";
import { PLAY_EFFECTS } from "../clauses/play-effects.js";
import { POWERS } from "../clauses/powers.js";
import { RULE_EFFECTS } from "../clauses/rule-effects.js";
import { TABLE_EFFECTS } from "../clauses/table-effects.js";
import type { CardCatalogue, CardMaker, Terms } from "./card-maker.js";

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
  needs: NEEDS,
  effects: { ...RULE_EFFECTS, ...POWERS },
  oneOffs: { ...TABLE_EFFECTS, ...HAND_EFFECTS, ...PLAY_EFFECTS },
} satisfies CardCatalogue;
