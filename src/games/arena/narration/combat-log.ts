import { D20 } from "../../../engine/dice/d20.js";
import type { Line } from "../../../engine/line.js";
import { detail, type EventFormatters, story } from "../../../engine/narration.js";
import { capitalised, counted } from "../../../text/words.js";
import type {
  CombatEvent,
  Corner,
  Health,
  Metamagic,
  Mishap,
  Roll,
  Wound,
} from "../combat/events.js";
import { diceWith } from "../screens/figure-words.js";
import { sumOf } from "./phrases.js";

export type Names = Record<Corner, string>;

const MISHAPS: Readonly<Record<Mishap, string>> = {
  armour: "Armour spoils the spell",
  deafness: "Deafness spoils the spell",
  concealment: "It was only a blur",
  fortification: "Fortified armour makes it an ordinary hit",
};

const METAMAGICS: Partial<Record<Metamagic, string>> = {
  empower: " empowered",
  maximise: " maximised",
};

/** Longer than this, and an effect is as good as permanent. */
const LONG_ROUNDS = 100;

/** The log of a fight, with its arithmetic. */
export class CombatLog {
  /** What has just hit. Damage from anything else says where it came from. */
  private landed: string | undefined;

  constructor(private readonly names: Readonly<Names>) {}

  readonly formatters: EventFormatters<CombatEvent> = {
    initiative: (event) => {
      const { gladiator, challenger } = this.names;
      const rolls = `${gladiator} ${sumOf(event.gladiator)}, ${challenger} ${sumOf(event.challenger)}`;
      return [story(`Initiative: ${rolls}. ${this.names[event.first]} goes first.`)];
    },
    "round-started": ({ round }) => [story(`Round ${round}.`)],
    "turn-lost": ({ by, cause }) =>
      this.says(by, cause === "time" ? "hesitates, and the moment is gone." : "loses the turn."),
    action: ({ by, deed, name }) =>
      this.says(
        by,
        `${deed} ${/\b(potion|oil|scroll|wand|rod|cloak) of /.test(name) ? "the " : ""}${name}.`,
      ),
    stance: ({ by, name, amount }) =>
      this.says(by, amount === 0 ? `gives up ${name}.` : `takes up ${name}, at -${amount} to hit.`),
    reloaded: ({ by }) => this.says(by, "reloads."),
    opportunity: ({ by }) => this.says(by, "sees an opening."),
    attack: (event) => {
      const sum = against(event, event.armorClass, event.hit);
      this.landed = event.hit ? event.with : undefined;
      return this.says(
        event.by,
        `attacks with ${event.with}: ${sum}: ${event.hit ? "hit" : "miss"}.`,
      );
    },
    threat: (event) => {
      const outcome = event.confirmed ? "a critical hit" : "an ordinary hit";
      return [
        detail(`To confirm, ${against(event, event.armorClass, event.confirmed)}: ${outcome}.`),
      ];
    },
    save: (event) => {
      const sum = against(event, event.difficulty, event.passed);
      return this.says(
        event.by,
        `rolls a ${capitalised(event.save)} save: ${sum}: ${passing(event)}.`,
      );
    },
    check: (event) =>
      this.says(
        event.by,
        `rolls for ${event.check}: ${sumOf(event)} against ${event.difficulty}: ${passing(event)}.`,
      ),
    contest: (event) =>
      this.says(
        event.by,
        `tries to ${event.check}: ${sumOf(event)} against ${sumOf(event.against)}: ${passing(event)}.`,
      ),
    mishap: ({ cause, roll, chance }) => [
      detail(`${MISHAPS[cause]}: rolled ${roll} of 100, and needed over ${chance}.`),
    ],
    damage: (event) => {
      const { wound, spared, to } = event;
      const title = wound.source === this.landed ? "Damage" : `Damage from ${wound.source}`;
      const spare = spared > 0 ? ` Spare hit points take ${spared}.` : "";
      const text = `${title}: ${arithmeticOf(wound)}.${spare} ${this.names[to]} has ${healthIn(event)}.`;
      const gauge = gaugeOf(event, this.names[to]);
      this.landed = undefined;
      return [detail(text, { mood: to === "gladiator" ? "bad" : "good", gauge })];
    },
    healed: (event) => {
      const text = `${this.names[event.to]} heals ${event.amount}, and has ${healthIn(event)}.`;
      return [detail(text, { gauge: gaugeOf(event, this.names[event.to]) })];
    },
    drained: ({ to, ability, amount }) => this.says(to, `loses ${amount} ${capitalised(ability)}.`),
    "effect-began": ({ to, effect, rounds }) => {
      const span =
        rounds === null || rounds >= LONG_ROUNDS ? "" : `, for ${counted(rounds, "round")}`;
      return this.says(to, `${isState(effect) ? "is" : "is under"} ${effect}${span}.`);
    },
    "effect-ended": ({ to, effect }) =>
      this.says(to, `${isState(effect) ? "is no longer" : "is no longer under"} ${effect}.`),
    unaffected: ({ to, source }) => this.says(to, `is proof against ${source}.`),
    slain: ({ to }) => this.says(to, "drops to 0 hit points at a stroke."),
  };

  private says(side: Corner, rest: string): Line[] {
    return [detail(`${this.names[side]} ${rest}`)];
  }
}

/** Whether its name is a word for a person ("dazed", "prone"), rather than for a thing ("haste"). */
function isState(effect: string): boolean {
  return /^(\w+(ed|ing)|prone|shaken|ethereal)\b/.test(effect);
}

/** Says so when the die, and not the sum, decided it. */
function against(roll: Roll, target: number, succeeded: boolean): string {
  const isNatural = succeeded !== roll.roll + roll.bonus >= target;
  return `${sumOf(roll)} against ${target}${isNatural ? `, but a natural ${succeeded ? D20 : 1}` : ""}`;
}

function passing({ passed }: { readonly passed: boolean }): string {
  return passed ? "passed" : "failed";
}

/** Damage without dice has no arithmetic to show. */
function arithmeticOf(wound: Wound): string {
  const { dice, rolled, amount } = wound;
  const sum = dice === `${rolled}` ? dice : `${termsOf(wound)} = ${rolled}`;
  return amount === rolled ? sum : `${sum}, cut to ${amount}`;
}

function termsOf({ dice, bonus, metamagic, times, sneakDice }: Wound): string {
  const changed = (metamagic && METAMAGICS[metamagic]) ?? "";
  const critical = times > 1 ? ` rolled ${times} times` : "";
  const sneak = sneakDice > 0 ? ` and ${sneakDice}d6 sneak attack` : "";
  return `${diceWith(dice, bonus)}${changed}${critical}${sneak}`;
}

export function healthIn({ health, full }: Health): string {
  return `${health} of ${full} hit points`;
}

export function gaugeOf({ health, full }: Health, label: string): Line["gauge"] {
  return { value: health, full, label };
}
