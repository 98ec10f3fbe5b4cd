import { placeAfter, placeOf, rollsAttack } from "../language/aim.js";
import { type Definitions, nameOf, specOf } from "../language/definitions.js";
import type { Place } from "../language/effects/effect.js";
import type { MoveSpec, StatusSpec, StepSpec, TraitSpec } from "../language/specs.js";
import { CONDITIONS } from "../language/words.js";
import type { FighterSpec } from "./scenario.js";
import {
  AMOUNTS,
  afflictions,
  amountWords,
  bracketed,
  countWords,
  damageWords,
  DEFENCES,
  EDGES,
  endingWords,
  isTold,
  joined,
  keyWords,
  limitsOf,
  momentWords,
  poolWords,
  provisoOf,
  rollWords,
  saveWords,
  signed,
  spellWords,
  valueWords,
  victimWords,
  type Words,
} from "./stat-words.js";

/** A fighter in a few words, as a game master reads a stat line. */
export class StatLine {
  constructor(
    private readonly fighter: FighterSpec,
    private readonly definitions: Definitions,
  ) {}

  /** What they do on their turn, and at other moments. */
  deeds(): string {
    const { actions = [], spellcasting } = this.fighter;
    const own = actions
      .filter((action) => Object.keys(action).length > 1 && isTold(action))
      .map((action) => bracketed(action.name, this.move(action)));
    const all = [...new Set(own), spellcasting && spellWords(spellcasting), this.plainAttack()];
    return joined(all, "; ").replaceAll("spell dc", (words) => String(spellcasting?.dc ?? words));
  }

  /** What holds all the time. */
  traits(): string {
    const { fighter } = this;
    const traits = (fighter.traits ?? []).map((trait) => this.trait(trait));
    const figures = keyWords(fighter, { ...EDGES, ...DEFENCES, ...AMOUNTS });
    return joined([...traits, ...figures, poolWords(fighter), ...rollWords(fighter)], "; ");
  }

  private plainAttack(): string | undefined {
    const { weapon, damage, attacks = 1, attack, hit } = this.fighter;
    const figures = joined([hit ?? (attack !== undefined && signed(attack)), damage]);
    const blow = weapon ? bracketed(weapon, figures) : damage && figures;
    return blow && (attacks > 1 ? `${attacks} times ${blow}` : blow);
  }

  /** A player knows their hero's features by name. */
  private trait(entry: string | TraitSpec): string {
    const own = specOf(entry);
    const trait = this.definitions.trait(entry) ?? own;
    const moves = this.fighter.level === undefined ? this.movesOf(trait) : "";
    const unless = own.with?.unless && `not after ${own.with.unless}`.replaceAll("blow is ", "");
    const words = joined([moves, unless, this.spentPools(trait)]) || valueWords(own.with ?? {});
    return bracketed(nameOf(entry), words);
  }

  /** A trait's other pools are its bookkeeping. */
  private spentPools({ pools = {} }: TraitSpec): string {
    const costs = (this.fighter.actions ?? []).map(({ cost }) => valueWords(cost));
    const spent = Object.entries(pools).filter(([pool]) => costs.join().includes(pool));
    return valueWords(Object.fromEntries(spent));
  }

  private movesOf({ actions = [] }: TraitSpec): string {
    const told = actions.filter((move) => isTold(move) && this.step(move, placeOf(move)));
    const words = told.map((move) => joined([!move.quiet && move.name, this.move(move)], ": "));
    return joined([...new Set(words)], "; ");
  }

  private move(move: MoveSpec): string {
    const opening = /first turn/.test(move.when ?? "") && "on its first turn";
    const limits = [momentWords(move), this.price(move), ...limitsOf(move), opening];
    return joined([...limits, this.step(move, placeOf(move))]);
  }

  /** A pool that only bookkeeping fills is told by what fills it. */
  private price({ cost }: MoveSpec): string | undefined {
    const { actions = [] } = this.fighter;
    const pool = cost && valueWords(cost).replace(/ 1$/, "");
    const filler = actions.find(({ quiet, gain = {} }) => quiet && pool && pool in gain);
    return (filler && momentWords(filler)?.replace(/^on /, "after ")) ?? (pool && `costs ${pool}`);
  }

  private step(step: StepSpec, place: Place): string {
    const { times = 1, targets = 1, only, steps = [], then } = step;
    const next = then && this.sequel(then, placeAfter(step, "then", place));
    const parts = steps.map((one) => this.sequel(one, place));
    const effects = joined([...this.effects(step), ...parts, next]);
    const crowd = targets !== 1 && `${countWords(targets)} targets`;
    const words = effects && joined([crowd, victimWords(only), this.way(step, place), effects]);
    return times === 1 || !words ? words : `${countWords(times)} times ${words}`;
  }

  /** The step for a critical hit only repeats its twin with more dice. */
  private sequel(step: StepSpec, place: Place): string {
    const words = step.when === "critical" && step.sure ? "" : this.step(step, place);
    return words && joined([provisoOf(step), words], " ");
  }

  private way(step: StepSpec, place: Place): string | undefined {
    if (step.save) return saveWords(step.save);
    const bonus =
      step.attack ?? (!step.steps && rollsAttack(step, place) ? this.fighter.attack : undefined);
    return step.hit ?? (typeof bonus === "number" ? signed(bonus) : undefined);
  }

  private effects(step: StepSpec): Words {
    const { use, damage = step.extra && `${step.extra} more`, status, summon } = step;
    const used = use?.join(" or ").replace(/^action$/, "another action");
    const blow = damage && damageWords(damage);
    const call = summon && joined(["calls", summon.count?.toString(), summon.name], " ");
    const given = status && this.status(specOf(status));
    const death = step.slay && step.to !== "self" && "kills";
    return [used, blow, ...amountWords(step), given, call, death];
  }

  /** One that only marks its bearer, for some other rule to see, is left out. */
  private status(written: StatusSpec): string {
    const isCondition = CONDITIONS.includes(written.name);
    const parts = isCondition ? [written] : this.definitions.partsOfStatus(written);
    const { avoid, ...ending } = isCondition ? written : this.definitions.withEnding(written);
    const does = joined([...new Set(afflictions(written, parts))], " and ");
    const words = does && bracketed(does, endingWords(ending));
    return words && avoid ? `${saveWords(avoid)} or ${words}` : words;
  }
}
