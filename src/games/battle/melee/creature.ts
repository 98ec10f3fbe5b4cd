// A creature, and the roles around it. They name each other, so they share a file.
import type { Random } from "../../../engine/dice/random.js";
import type { Report } from "../domain/events.js";
import type { FighterSpec, Rules } from "../scenario/scenario.js";
import { Body, type Physique } from "./body.js";
import type { DetailedBlow, SaveRoll } from "./events.js";
import { type Period, Pool, type PoolRule } from "./pool.js";
import { type Held, maskOf, type RuleIndex, withoutSource, withRules } from "./rule-index.js";

/** What every rule is shown: whose rule it is, whom it concerns, and what has just happened. */
export interface Scene {
  readonly fight: Fight;
  readonly actor: Creature;
  /** The actor, where nobody else is concerned. */
  readonly target: Creature;
  /** The latest roll or blow. */
  readonly landing: Landing;
  readonly origin: Origin;
}

/** Where a move or a modifier comes from. */
export interface Origin {
  /** The roll or blow that set it off. */
  readonly trigger?: Landing;
  /** Whom that concerned, besides the owner. */
  readonly other?: Creature;
  readonly status?: Status;
  /** The level that its spell was cast at, and how far that is above the spell's own. */
  readonly slot: number;
  readonly upcast: number;
  /** The one foe that it must go to. */
  aim?: Creature;
}

const NO_HARM: readonly Harm[] = [];

/** One step reaching one target. Moves may change it until it is settled. */
export class Landing {
  /** False where a rule only asks what would happen. */
  isReal = false;
  target: Creature | undefined = undefined;
  hit = true;
  /** The d20, its bonus, and the armour or the DC. */
  roll: number | null = null;
  bonus = 0;
  against = 0;
  edge = 0;
  /** Set by a move that decides the roll: whether it succeeds. */
  verdict: boolean | undefined = undefined;
  isCancelled = false;
  isCritical = false;
  isDoubled = false;
  save: SaveRoll | undefined = undefined;
  /** What moves have added to the damage. */
  extras = NO_HARM;
  /** The damage as it was rolled, with all that joined it. */
  parts = NO_HARM;
  damage = 0;
  blow: DetailedBlow | undefined = undefined;

  /** `tags` are the words that it answers to in a test: melee, spell, fire, its action's name. */
  constructor(
    readonly tags: ReadonlySet<string>,
    readonly action: string | null,
    public spellLevel: number,
  ) {}

  get targetId(): number | undefined {
    return this.target?.id;
  }

  answersTo(word: string): boolean {
    return this.tags.has(word) || this.parts.some(({ kind }) => kind.type === word);
  }
}

/** What a defence is asked about: a damage type, or else a status or an ability. */
export interface Kind {
  readonly type: string | null;
  /** Such as magical and silvered. */
  readonly qualities: readonly string[];
  readonly isStatus?: boolean;
}

export interface Harm {
  readonly kind: Kind;
  amount: number;
}

export type Formula = (scene: Scene) => number;
export type Targeting = (among: readonly Creature[], fight: Fight) => Creature;

export interface Modifier {
  /** The number of its stat. */
  readonly at: number;
  /** That of its trait. A fighter's own keys have none. */
  readonly name?: string;
  /** The type of the damage that it adds. */
  readonly kind?: Kind;
  readonly amount: (scene: Scene, kind?: Kind) => number;
}

export interface Move {
  /** The number of its moment. */
  readonly at: number;
  /** The name by which another move may use it. */
  readonly key?: string;
  readonly pools: readonly string[];
  /** A last resort may ignore what the move is kept for. */
  readonly isReady: (scene: Scene, isLastResort?: boolean) => boolean;
  readonly perform: (scene: Scene) => void;
}

export interface Trait {
  /** Its own name, and those of the traits that it includes. */
  readonly names: ReadonlySet<string>;
  readonly modifiers: readonly Modifier[];
  readonly moves: readonly Move[];
  readonly pools: readonly PoolRule[];
}

/** The start or the end of a turn. `now` is after anything else that may end a status. */
export type Edge = "start" | "end" | "now";

/** A trait that ends. */
export interface StatusKind extends Trait {
  readonly key: string;
  readonly name: string;
  readonly stacks: boolean;
  /** The bearer counts as beaten. */
  readonly isOut: boolean;
  readonly isSpell: boolean;
  readonly needsConcentration: boolean;
  /** What ends it at the latest. */
  readonly lasts: Period;
  readonly lapses?: (status: Status, edge: Edge, whose: Creature, fight: Fight) => boolean;
  readonly shake?: (scene: Scene) => boolean;
  readonly escape?: (scene: Scene) => boolean;
}

export interface Status {
  readonly kind: StatusKind;
  readonly bearer: Creature;
  readonly giver: Creature;
  readonly slot: number;
  readonly upcast: number;
  /** How many turns the two had begun when it was given. */
  readonly since: Readonly<{ bearer: number; giver: number }>;
  turnsLeft: number;
}

/** One side, as a rule sees it. */
export interface Band {
  /** Summoned creatures too. */
  readonly members: readonly Creature[];
  readonly standing: readonly Creature[];
  /** The mask of every moment at which any of them may have a move. */
  readonly moments: number;
}

export interface Fight {
  readonly random: Random;
  /** Left out when nobody listens, so that no event need be built. */
  readonly report?: Report;
  readonly rules: Rules;
  readonly round: number;
  /** Whose turn it is. */
  readonly current: Creature | undefined;
  /** The statuses whose end must be watched for. */
  readonly watched: Set<Status>;
  readonly isOn: () => boolean;
  readonly alliesOf: (creature: Creature) => Band;
  readonly opponentsOf: (creature: Creature) => Band;
  readonly canAct: (creature: Creature) => boolean;
  /** Runs a move that another set off, unless the chain of them has reached its bound. */
  readonly chain: (link: () => void) => void;
  /** Brings creatures in beside their summoner, as far as the bound for their side allows. */
  readonly admit: (blueprint: Blueprint, count: number, summoner: Creature) => Creature[];
}

/** `bonus` is added to each. */
export type HitDice = Readonly<Record<"count" | "sides" | "bonus", number>>;

/** One kind of creature, compiled once for any number of games. */
export interface Blueprint extends Physique {
  readonly spec: FighterSpec;
  /** That of their plain attack, if they have one. */
  readonly damage?: string;
  /** They still have turns at 0 health. */
  readonly lingers: boolean;
  readonly names: ReadonlySet<string>;
  readonly modifiers: RuleIndex<Modifier, Status>;
  readonly moves: RuleIndex<Move, Status>;
  readonly moments: number;
  readonly pools: readonly PoolRule[];
  readonly initiative: number;
  readonly hitDice?: HitDice;
  readonly targeting: Targeting;
  /** About how much damage it deals in a turn. */
  readonly threat: number;
  /** A module's traits, which are made afresh for each creature because they may keep state. */
  readonly features?: () => Trait[];
}

type Facts = Pick<Blueprint, "spec" | "damage" | "initiative" | "hitDice" | "threat" | "lingers">;

const NO_STATUSES: readonly Status[] = [];
const NO_POOLS: readonly Pool[] = [];

/** Someone in one game: a body, with the rules of their traits and of the statuses that they bear. */
export class Creature extends Body {
  statuses = NO_STATUSES;
  pools = NO_POOLS;
  /** How many turns they have begun in this fight. */
  turns = 0;
  isSurprised = false;
  /** What they rolled for the order of turns. */
  initiative = 0;
  /** What they have done in their own turn so far. */
  hasAttacked = false;
  hasCast: "nothing" | "bonus spell" | "slot spell" = "nothing";
  /** The mask of the moments at which they have ever had a move. */
  moments: number;
  private modifiers: Blueprint["modifiers"];
  private moves: Blueprint["moves"];
  private memory: Map<unknown, number> | undefined = undefined;

  constructor(
    private readonly blueprint: Blueprint,
    id: number,
  ) {
    super(blueprint, id);
    ({ modifiers: this.modifiers, moves: this.moves, moments: this.moments } = blueprint);
    if (blueprint.pools.length > 0) this.pools = blueprint.pools.map((rule) => new Pool(rule));
    if (blueprint.features) for (const trait of blueprint.features()) this.learn(trait);
  }

  /** What never changes about them. */
  get facts(): Facts {
    return this.blueprint;
  }

  hasFeatures(): boolean {
    return this.blueprint.features !== undefined;
  }

  /** By their own rule of targeting. */
  pick(among: readonly Creature[], fight: Fight): Creature {
    return this.blueprint.targeting(among, fight);
  }

  beginFight(fightsLeft: number): void {
    this.turns = 0;
    this.isSurprised = this.isNewlyDead = false;
    this.shield = this.blueprint.shield;
    for (const pool of this.pools) pool.ration(fightsLeft);
  }

  /** Undoes all that plain fights can do to someone. */
  reset(): void {
    this.health = this.fullHealth;
    this.isDead = this.hasDropped = this.isSurprised = false;
  }

  beginTurn(): void {
    this.turns++;
    this.hasAttacked = false;
    this.hasCast = "nothing";
  }

  modifiersOf(stat: number): readonly Held<Modifier, Status>[] | undefined {
    return stat < this.modifiers.length ? this.modifiers[stat] : undefined;
  }

  movesAt(moment: number): readonly Held<Move, Status>[] | undefined {
    return moment < this.moves.length ? this.moves[moment] : undefined;
  }

  /** Whether that is their type, or the name of one of their traits or statuses. */
  is(word: string): boolean {
    return this.blueprint.names.has(word) || this.statuses.some(({ kind }) => kind.names.has(word));
  }

  isFree(): boolean {
    for (const { kind } of this.statuses) if (kind.isOut) return false;
    return true;
  }

  gain(status: Status): void {
    this.statuses = [...this.statuses, status];
    this.learn(status.kind, status);
    this.team?.heed(this.moments);
    if (status.kind.isOut) this.team?.regroup();
  }

  lose(status: Status): void {
    this.statuses = this.statuses.filter((other) => other !== status);
    if (status.kind.modifiers.length > 0) this.modifiers = withoutSource(this.modifiers, status);
    if (status.kind.moves.length > 0) this.moves = withoutSource(this.moves, status);
    if (status.kind.isOut) this.team?.regroup();
  }

  pool(key: string): Pool | undefined {
    for (const pool of this.pools) if (pool.key === key) return pool;
    return undefined;
  }

  /** Under 0, it takes from the pool. */
  addTo(key: string, amount: number): void {
    this.pool(key)?.add(amount);
  }

  refill(period: Period): void {
    for (const pool of this.pools) pool.refill(period);
  }

  /** A count that a rule keeps about them, such as their failed death saves. */
  recall(what: unknown): number {
    return this.memory?.get(what) ?? 0;
  }

  remember(what: unknown, count: number): void {
    if (count !== this.recall(what)) (this.memory ??= new Map()).set(what, count);
  }

  private learn({ modifiers, moves, pools }: Trait, status?: Status): void {
    if (modifiers.length > 0) this.modifiers = withRules(this.modifiers, modifiers, status);
    if (moves.length > 0) this.moves = withRules(this.moves, moves, status);
    this.moments |= maskOf(moves);
    for (const rule of pools) if (!isSharedPool(rule.key) || !this.pool(rule.key)) this.open(rule);
  }

  private open(rule: PoolRule): void {
    this.pools = [...this.pools.filter(({ key }) => key !== rule.key), new Pool(rule)];
  }
}

/** Everyone has these, so a status that costs one does not fill it. */
export function isSharedPool(key: string): boolean {
  return key === "reaction" || key === "bonus";
}
