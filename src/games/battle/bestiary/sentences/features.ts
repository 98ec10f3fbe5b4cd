// Hands each feature to the reader of its kind, and keeps what they make of it.
import type { Glossary } from "../../../../engine/bestiary-format.js";
import { nameOf } from "../../language/definitions.js";
import type { ActionSpec, MoveSpec, PoolSpec, TraitSpec } from "../../language/specs.js";
import type { Feature, Section } from "../shapes/stat-block.js";
import { Arsenal } from "./arsenal.js";
import { castsSpells, readCasting, spellCalled } from "./casting.js";
import { readKnown } from "./known.js";
import { limitOf } from "./limits.js";
import { Move } from "./move.js";
import { readCall, readMultiattack } from "./multiattack.js";
import { readPassive } from "./passives.js";
import { type Meaning, readMove } from "./reading.js";
import type { Casting } from "./spell-list.js";
import { readTriggered } from "./triggers.js";
import { Worded } from "./worded.js";
import { byWorth, worthOf } from "./worth.js";

const BY_SECTION: Readonly<Partial<Record<Section, MoveSpec>>> = {
  bonus: { bonus: true },
  reactions: { cost: "reaction" },
  legendary: { on: "other turn end", cost: { legendary: 1 }, to: "foes" },
};
const CHOICE = /^[a-z' -]+ uses one of the following [a-z ]+[.:]?$/;
const CASTS_ANY = /^[a-z' ]+ casts a (?:cantrip|spell from its list)[a-z ,]{0,60}\.?$/;

export class Features {
  readonly traits: (string | TraitSpec)[] = [];
  readonly actions: ActionSpec[] = [];
  readonly pools: Record<string, PoolSpec> = {};
  readonly castings: Casting[] = [];
  readonly unread: Record<string, string> = {};
  private readonly idle: string[] = [];
  private allowance = 3;
  /** The pool that the features under a choice, such as two breaths, share. */
  private choice?: string;

  constructor(
    features: readonly Feature[],
    private readonly glossary: Glossary,
  ) {
    const all = features.map((feature) => new Worded(feature)).filter((one) => !one.isAside());
    for (const feature of byWorth(all, (one) => Number(one.isCallable()))) this.take(feature);
    if (this.actions.some(({ on }) => on === "other turn end"))
      this.traits.push({ name: "legendary actions", with: { count: this.allowance } });
  }

  spell(name: string): ActionSpec {
    return { ...spellCalled(name, this.glossary), name };
  }

  arsenal(): Arsenal {
    const demanded = this.traits.map(nameOf).filter((name) => name === "frightful presence");
    const moves = [...this.actions.filter(({ on }) => !on), ...demanded.map((name) => ({ name }))];
    const missing = Object.keys(this.unread).map((title) => title.toLowerCase());
    return new Arsenal(moves, this.idle, missing);
  }

  private take(feature: Worded): void {
    const { name, text, remark } = feature;
    const choice = CHOICE.test(text) ? limitOf(remark)?.recharge : undefined;
    if (feature.allowance()) this.allowance = feature.allowance();
    else if (castsSpells(feature)) this.takeCasting(readCasting(feature, this.glossary));
    else if (choice) this.pools[(this.choice = name)] = { size: 1, recharge: choice };
    else this.keep(feature, this.meaningOf(feature));
  }

  private takeCasting(casting: Casting): void {
    this.castings.push(casting);
    Object.assign(this.unread, casting.unread);
    Object.assign(this.pools, casting.pools);
  }

  private meaningOf(feature: Worded): Meaning {
    const { name, remark, text } = feature;
    return readKnown(name, `${remark} ${text}`, this.glossary) ?? this.readSentences(feature);
  }

  private readSentences(feature: Worded): Meaning {
    const { section, text, name } = feature;
    if (feature.isMultiattack()) return readMultiattack(text, this.arsenal());
    const call = section === "actions" ? undefined : this.callIn(text);
    if (!call?.actions?.length && !feature.hasTerms()) return text ? {} : { unread: name };
    const triggered = readPassive(name, text) ?? readTriggered(text, (rest) => this.callIn(rest));
    if (triggered || /traits|reactions|lair/.test(section)) return triggered ?? { unread: text };
    return call ?? readMove(text, new Move(this.actions));
  }

  private callIn(text: string): Meaning | undefined {
    if (!CASTS_ANY.test(text)) return readCall(text, this.arsenal());
    const spells = this.castings.flatMap((one) => one.spells).map(({ name }) => this.spell(name));
    const allowed = spells.filter(({ spell, on }) => !on && !(spell && text.includes("cantrip")));
    return { actions: [{ use: byWorth(allowed, worthOf).map(({ name }) => name) }] };
  }

  private keep(feature: Worded, { actions = [], traits = [], unread }: Meaning): void {
    const limit = actions.length > 0 ? limitOf(feature.remark) : {};
    if (unread !== undefined || !limit) return this.leaveOut(feature, unread ?? feature.remark);
    if (actions.length + traits.length === 0) this.idle.push(feature.name);
    this.traits.push(...traits.filter((trait) => !this.traits.includes(trait)));
    this.actions.push(...actions.map((action) => this.placed(feature, { ...action, ...limit })));
  }

  private leaveOut(feature: Worded, words: string): void {
    this.unread[feature.label()] = words.slice(0, 2000);
  }

  /** A legendary action that calls another leaves that one to pick its own target. */
  private placed(feature: Worded, move: MoveSpec): ActionSpec {
    const { name, section } = feature;
    const isChoice = section === "actions" && this.choice && name.endsWith(" breath");
    const shared = isChoice ? { cost: this.choice } : {};
    const aim = section === "legendary" && (move.use ?? move.steps) ? ownAim(move) : {};
    return { name: this.freeName(feature), ...BY_SECTION[section], ...shared, ...move, ...aim };
  }

  /** A path needs each name to be the only one of its kind. */
  private freeName({ name, section }: Worded): string {
    const isTaken = this.actions.some((action) => action.name === name);
    return isTaken ? `${section === "actions" ? "other" : section} ${name}` : name || "attack";
  }
}

function ownAim({ steps }: MoveSpec): MoveSpec {
  return steps
    ? { to: undefined, steps: steps.map((one) => ({ ...one, to: "self" })) }
    : { to: "self" };
}
