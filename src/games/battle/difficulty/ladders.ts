import type { Random } from "../../../engine/dice/random.js";
import { total } from "../../../engine/total.js";
import type { FighterSpec } from "../scenario/scenario.js";
import { factorOf, xpOf } from "./book.js";

/** One encounter that could be suggested. */
export interface Rung {
  readonly foes: readonly (readonly [name: string, count: number])[];
  /** Its adjusted experience points. They say only where a search should start. */
  readonly worth: number;
}

/** The same kinds of monster, in growing numbers. */
export type Ladder = readonly Rung[];

type Group = readonly [monster: FighterSpec, count: number];
type Shares = readonly [least: number, most: number];

/** No more than a game master can run. */
const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12];
const MOST_FOLLOWERS = 8;
const USUAL_PARTY = 4;
/** For a monster with no rating. */
const WORTH_OF_HEALTH = 12;
/** The shares of a fight's worth that one monster should have, and then those that it may have. */
const SHARES = { alone: [1 / 24, 1], leading: [1 / 10, 1 / 2], any: [1 / 50, 3] } as const;

/** A shapechanger's form other than the one that fights. */
const DISGUISE = /^(\w+), (?!hybrid|\1)\w+ form$/i;
/** The features of a beast that cannot leave the water. */
const STRANDED = /^beast.*(?:water breathing|echolocation.*hold breath)/i;
/** Sharing one of these types is no reason for two monsters to keep company. */
const UNSOCIABLE = /^(?:aberration|beast|celestial|dragon|monstrosity|ooze|plant)/i;

/** Hands out ladders that may reach a worth, each unlike those before it. */
export class Ladders {
  private readonly monsters: readonly FighterSpec[];
  private readonly loners: FighterSpec[];
  private readonly leaders: FighterSpec[];
  private handedOut = 0;

  constructor(
    all: readonly FighterSpec[],
    private readonly random: Random,
  ) {
    this.monsters = all.filter(isOffered);
    this.loners = random.shuffled(this.monsters);
    this.leaders = random.shuffled(this.monsters.filter(({ type = "" }) => !UNSOCIABLE.test(type)));
  }

  /** Every other one is a leader with followers, where some fit. */
  next(worth: number): Ladder {
    const mixed = this.handedOut++ % 2 === 0 ? this.mixed(worth) : undefined;
    return mixed ?? this.ofOneKind(worth) ?? this.mixed(worth) ?? [];
  }

  /** About how many more it could hand out. */
  left(worth: number): number {
    const loners = this.loners.filter((one) => isWithin(one, worth, SHARES.any));
    const leaders = this.leaders.filter((one) => isWithin(one, worth, SHARES.leading));
    return loners.length + leaders.length;
  }

  private ofOneKind(worth: number): Ladder | undefined {
    const monster =
      take(this.loners, (one) => isWithin(one, worth, SHARES.alone)) ??
      take(this.loners, (one) => isWithin(one, worth, SHARES.any));
    return monster && COUNTS.map((count) => rungOf([[monster, count]]));
  }

  private mixed(worth: number): Ladder | undefined {
    const canLead = (one: FighterSpec): boolean =>
      isWithin(one, worth, SHARES.leading) && this.followersOf(one, worth).length > 0;
    const leader = take(this.leaders, canLead);
    return leader && ledBy(leader, this.random.pick(this.followersOf(leader, worth)));
  }

  private followersOf(leader: FighterSpec, worth: number): FighterSpec[] {
    const shares: Shares = [SHARES.any[0], worthOf(leader) / 2 / worth];
    return this.monsters.filter(
      (one) => kinOf(one) === kinOf(leader) && isWithin(one, worth, shares),
    );
  }
}

function isOffered({ name, type, noEffect }: FighterSpec): boolean {
  return !DISGUISE.test(name) && !STRANDED.test([type, noEffect].join());
}

/** So a demon follows a demon and no devil, and any undead follow a vampire. */
function kinOf({ type = "" }: FighterSpec): string {
  return type.toLowerCase().replace(" (shapechanger)", "");
}

function isWithin(monster: FighterSpec, worth: number, [least, most]: Shares): boolean {
  return worthOf(monster) >= worth * least && worthOf(monster) <= worth * most;
}

function take(unused: FighterSpec[], fits: (one: FighterSpec) => boolean): FighterSpec | undefined {
  const at = unused.findIndex(fits);
  return at < 0 ? undefined : unused.splice(at, 1)[0];
}

function ledBy(leader: FighterSpec, follower: FighterSpec): Ladder {
  const lead: Group = [leader, 1];
  const counts = COUNTS.filter((count) => count <= MOST_FOLLOWERS);
  return counts.map((count) => rungOf([lead, [follower, count]]));
}

function worthOf(monster: FighterSpec): number {
  return xpOf(monster) || WORTH_OF_HEALTH * monster.health;
}

function rungOf(foes: readonly Group[]): Rung {
  const xp = total(foes, ([monster, count]) => count * worthOf(monster));
  const monsters = total(foes, ([, count]) => count);
  const worth = xp * factorOf(monsters, USUAL_PARTY);
  return { foes: foes.map(([{ name }, count]) => [name, count]), worth };
}
