import { meanOfDice } from "./damage.js";
import { type MonsterAttacks, stemOf } from "./monster-attacks.js";
import { type MonsterMove, mostDamaging, partsOf, repeated } from "./move.js";
import type { StatBlockFeature, StatBlockRepeat } from "./schema.js";

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
const FOLLOWS_A_HIT = /if that attack hits/i;
const HAS_CONDITIONS = /\bif\b|can't|in place of/i;

/** The attacks of one turn, as a monster's multiattack lists them. */
export class Multiattack {
  /** `traits` is the text of the monster's traits, which may say how many heads it has. */
  constructor(
    private readonly feature: StatBlockFeature,
    private readonly attacks: MonsterAttacks,
    private readonly traits: string,
  ) {}

  /** The most damaging option, without any parts that are not attacks. */
  best(): MonsterMove[] {
    const options = this.options().map((option) => this.movesIn(option));
    const moves = mostDamaging(options, (option) => option.map(({ step }) => step)) ?? [];
    return FOLLOWS_A_HIT.test(this.feature.desc) ? chained(moves) : moves;
  }

  /** Reports only names that match no action. An unplayed action is already reported elsewhere. */
  private movesIn(option: readonly StatBlockRepeat[]): MonsterMove[] {
    const names = option.map(({ action_name }) => action_name);
    const unknown = partsOf(
      this.feature,
      names.filter((name) => !this.attacks.isAnAction(name)),
    );
    const moves = option.flatMap((item) => this.movesOf(item));
    return moves.map((move) => ({ ...move, leftOut: [...move.leftOut, ...unknown] }));
  }

  private options(): StatBlockRepeat[][] {
    const offered = this.feature.action_options?.from.options ?? [];
    const options = offered.map((option) => ("items" in option ? option.items : [option]));
    return [this.feature.actions, ...options];
  }

  private movesOf(item: StatBlockRepeat): MonsterMove[] {
    const move = this.attacks.named(item.action_name);
    if (!move) return [];
    const features = [...move.features, this.feature];
    const leftOut = [...move.leftOut, ...partsOf(this.feature, this.unplayed(item))];
    return [repeated({ ...move, features, leftOut }, this.timesOf(item))];
  }

  private timesOf({ action_name, count }: StatBlockRepeat): number {
    const { desc } = this.feature;
    // Where the text allows one more attack and the figures count more, the text is right.
    if (desc.toLowerCase().includes(`also make a ${stemOf(action_name)} attack`)) return 1;
    if (/^\d+(d\d+)?$/.test(String(count))) return Math.floor(meanOfDice(String(count)));
    return Math.max(1, NUMBERS.indexOf(/has (\w+) heads/.exec(this.traits)?.[1] ?? ""));
  }

  private unplayed({ count }: StatBlockRepeat): string[] {
    const { desc } = this.feature;
    if (!/^\d+$/.test(String(count))) return ["a changing number of attacks"];
    return HAS_CONDITIONS.test(desc.replace(FOLLOWS_A_HIT, "")) ? ["its conditions"] : [];
  }
}

/** The second attack is made only when the first hits. */
function chained(moves: MonsterMove[]): MonsterMove[] {
  const [first, second, ...rest] = moves;
  if (!first || !second || first.step.then) return moves;
  const features = [...first.features, ...second.features];
  const leftOut = [...first.leftOut, ...second.leftOut];
  const step = { ...first.step, then: second.step };
  return [{ name: `${first.name} and ${second.name}`, step, features, leftOut }, ...rest];
}
