import { detail, type Line, story, type EventFormatters } from "../../../engine/narration.js";
import { capitalised, counted } from "../../../text/words.js";
import type { CombatEvent, Health, Mishap, Roll, Side, Wound } from "../combat/events.js";
import { D20 } from "../combat/rolls.js";
import { diceWith, sumOf } from "./phrases.js";

export type Names = Record<Side, string>;

type Told<Type extends CombatEvent["type"]> = Extract<CombatEvent, { type: Type }>;

const MISHAPS: Readonly<Record<Mishap, string>> = {
  armour: "Armour spoils the spell",
  deafness: "Deafness spoils the spell",
  concealment: "It was only a blur",
};

const METAMAGICS = { empower: " empowered", maximise: " maximised", quicken: "" };

/** Longer than this, and an effect is as good as permanent. */
const LONG_ROUNDS = 100;

/** The log of a fight, with its arithmetic. */
export class CombatTellers implements EventFormatters<CombatEvent> {
  /** What has just hit. Damage from anything else says where it came from. */
  private landed: string | undefined;

  constructor(private readonly names: Readonly<Names>) {}

  initiative = (event: Told<"initiative">): Line[] => {
    const { gladiator, challenger } = this.names;
    const rolls = `${gladiator} ${sumOf(event.gladiator)}, ${challenger} ${sumOf(event.challenger)}`;
    return [story(`Initiative: ${rolls}. ${this.names[event.first]} goes first.`)];
  };

  "round-started" = ({ round }: Told<"round-started">): Line[] => [story(`Round ${round}.`)];

  "turn-lost" = ({ by, cause }: Told<"turn-lost">): Line[] =>
    this.says(by, cause === "time" ? "hesitates, and the moment is gone." : "loses the turn.");

  action = ({ by, deed, name }: Told<"action">): Line[] =>
    this.says(
      by,
      `${deed} ${/\b(potion|oil|scroll|wand|rod|cloak) of /.test(name) ? "the " : ""}${name}.`,
    );

  stance = ({ by, name, amount }: Told<"stance">): Line[] =>
    this.says(by, amount === 0 ? `gives up ${name}.` : `takes up ${name}, at -${amount} to hit.`);

  reloaded = ({ by }: Told<"reloaded">): Line[] => this.says(by, "reloads.");

  opportunity = ({ by }: Told<"opportunity">): Line[] => this.says(by, "sees an opening.");

  attack = (event: Told<"attack">): Line[] => {
    const sum = against(event, event.armorClass, event.hit);
    this.landed = event.hit ? event.with : undefined;
    return this.says(
      event.by,
      `attacks with ${event.with}: ${sum}: ${event.hit ? "hit" : "miss"}.`,
    );
  };

  threat = (event: Told<"threat">): Line[] => {
    const outcome = event.confirmed ? "a critical hit" : "an ordinary hit";
    return [
      detail(`To confirm, ${against(event, event.armorClass, event.confirmed)}: ${outcome}.`),
    ];
  };

  save = (event: Told<"save">): Line[] => {
    const sum = against(event, event.difficulty, event.passed);
    return this.says(
      event.by,
      `rolls a ${capitalised(event.save)} save: ${sum}: ${passing(event)}.`,
    );
  };

  check = (event: Told<"check">): Line[] =>
    this.says(
      event.by,
      `rolls for ${event.check}: ${sumOf(event)} against ${event.difficulty}: ${passing(event)}.`,
    );

  contest = (event: Told<"contest">): Line[] =>
    this.says(
      event.by,
      `tries to ${event.check}: ${sumOf(event)} against ${sumOf(event.against)}: ${passing(event)}.`,
    );

  mishap = ({ cause, roll, chance }: Told<"mishap">): Line[] => [
    detail(`${MISHAPS[cause]}: rolled ${roll} of 100, and needed over ${chance}.`),
  ];

  damage = (event: Told<"damage">): Line[] => {
    const { wound, spared, to } = event;
    const title = wound.source === this.landed ? "Damage" : `Damage from ${wound.source}`;
    const spare = spared > 0 ? ` Spare hit points take ${spared}.` : "";
    const text = `${title}: ${workingOf(wound)}.${spare} ${this.names[to]} has ${healthIn(event)}.`;
    this.landed = undefined;
    return [detail(text, { mood: to === "gladiator" ? "bad" : "good", gauge: gaugeOf(event) })];
  };

  healed = (event: Told<"healed">): Line[] => {
    const text = `${this.names[event.to]} heals ${event.amount}, and has ${healthIn(event)}.`;
    return [detail(text, { gauge: gaugeOf(event) })];
  };

  drained = ({ to, ability, amount }: Told<"drained">): Line[] =>
    this.says(to, `loses ${amount} ${capitalised(ability)}.`);

  "effect-began" = ({ to, effect, rounds }: Told<"effect-began">): Line[] => {
    const span =
      rounds === null || rounds >= LONG_ROUNDS ? "" : `, for ${counted(rounds, "round")}`;
    return this.says(to, `${isState(effect) ? "is" : "is under"} ${effect}${span}.`);
  };

  "effect-ended" = ({ to, effect }: Told<"effect-ended">): Line[] =>
    this.says(to, `${isState(effect) ? "is no longer" : "is no longer under"} ${effect}.`);

  unaffected = ({ to, source }: Told<"unaffected">): Line[] =>
    this.says(to, `is proof against ${source}.`);

  slain = ({ to }: Told<"slain">): Line[] => this.says(to, "drops to 0 hit points at a stroke.");

  private says(side: Side, rest: string): Line[] {
    return [detail(`${this.names[side]} ${rest}`)];
  }
}

/** Whether its name is a word for a person ("dazed", "prone"), rather than for a thing ("haste"). */
function isState(effect: string): boolean {
  return /^(\w+(ed|ing)|prone|shaken|casting .*)$/.test(effect);
}

/** Says so when the die, and not the sum, decided it. */
function against(roll: Roll, target: number, succeeded: boolean): string {
  const isNatural = succeeded !== roll.roll + roll.bonus >= target;
  return `${sumOf(roll)} against ${target}${isNatural ? `, but a natural ${succeeded ? D20 : 1}` : ""}`;
}

function passing({ passed }: { readonly passed: boolean }): string {
  return passed ? "passed" : "failed";
}

/** A flat figure has no arithmetic to show. */
function workingOf(wound: Wound): string {
  const { dice, rolled, amount } = wound;
  const sum = dice === `${rolled}` ? dice : `${termsOf(wound)} = ${rolled}`;
  return amount === rolled ? sum : `${sum}, cut to ${amount}`;
}

function termsOf({ dice, bonus, metamagic, times, sneakDice }: Wound): string {
  const changed = metamagic ? METAMAGICS[metamagic] : "";
  const critical = times > 1 ? ` rolled ${times} times` : "";
  const sneak = sneakDice > 0 ? ` and ${sneakDice}d6 sneak attack` : "";
  return `${diceWith(dice, bonus)}${changed}${critical}${sneak}`;
}

export function healthIn({ health, full }: Health): string {
  return `${health} of ${full} hit points`;
}

export function gaugeOf({ health, full }: Health): Line["gauge"] {
  return { value: health, full };
}
