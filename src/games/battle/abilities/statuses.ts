import type * as z from "zod";
import { grouped } from "../../../text/words.js";
import type { Ability, SchemaKit } from "../combat/ability.js";
import type { Combatant } from "../combat/combatant.js";
import { saveSchema } from "../combat/saving-throw.js";
import type { Contact, StepPlan } from "../combat/step.js";
import { MOST_ROUNDS } from "../scenario/limits.js";
import type { StepSpec } from "../scenario/scenario.js";
import { BorneStatuses } from "./statuses/borne-statuses.js";
import { Status, type StatusSpec } from "./statuses/status.js";

declare module "../scenario/scenario.js" {
  interface StepSpec {
    readonly status?: StatusSpec;
  }
}

interface StatusEvent {
  readonly target: number;
  readonly status: string;
}

type Obstacle = "missed" | "saved" | "immune";

declare module "../combat/events.js" {
  interface AbilityEvents {
    "status-gained": StatusEvent & { readonly actor: number };
    "status-avoided": StatusEvent & { readonly actor: number; readonly cause: Obstacle };
    "status-ended": StatusEvent & { readonly cause: "shaken" | "expired" };
    bled: StatusEvent & { readonly damage: number; readonly health: number };
    "turn-skipped": { readonly actor: number; readonly status: string };
  }
}

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  missed: "is missed",
  saved: "saves",
  immune: "is immune",
};

/** A status may be named by any kind of word ("poisoned", "venom"). These can follow "is". */
const ADJECTIVE = /^([a-z]+[a-df-z]ed|bleeding|burning|frozen|prone|asleep|unconscious)$/;

export const statuses: Ability = {
  keys: {
    step: { status: { about: "Put on each target that it lands on", schema, isEffect: true } },
  },
  step: withStatus,
  sentences: {
    "status-gained": ({ target, status }, nameOf) =>
      `${nameOf(target)} ${ADJECTIVE.test(status) ? `is ${status}` : `now has "${status}"`}.`,
    "status-avoided": ({ target, status, cause }, nameOf) =>
      `${nameOf(target)} ${OBSTACLES[cause]}, and ${lacking(status, "not")}.`,
    "status-ended": ({ target, status, cause }, nameOf) =>
      `${nameOf(target)} ${cause === "shaken" ? "saves, and " : ""}${lacking(status, "no longer")}.`,
    bled: ({ target, status, damage }, nameOf) =>
      `${nameOf(target)} loses ${grouped(damage)} (${status}).`,
    "turn-skipped": ({ actor, status }, nameOf) => `${nameOf(actor)} cannot act (${status}).`,
  },
};

function lacking(status: string, how: "not" | "no longer"): string {
  if (ADJECTIVE.test(status)) return `is ${how} ${status}`;
  return `${how === "not" ? "does not get" : "no longer has"} "${status}"`;
}

function schema(kit: SchemaKit): z.ZodType {
  const { z, name } = kit;
  const optional = z.object({ ...numberKeys(kit), ...switchKeys(kit), ...saveKeys(kit) }).partial();
  return z.strictObject({ name, ...optional.shape });
}

function numberKeys({ z, modifier, dice }: SchemaKit): z.ZodRawShape {
  return {
    turns: z.int().min(1).max(MOST_ROUNDS).describe("The bearer's. Left out: the whole fight"),
    attack: modifier.describe("Added to the bearer's attacks"),
    armor: modifier.meta({ aliases: ["armour", "ac"], description: "Added to any armour" }),
    saves: modifier.describe("Added to all of the bearer's saves"),
    damage: modifier.describe("Added to each of the bearer's blows"),
    bleed: dice.describe("Lost at the start of each turn, past all defences and caps"),
  };
}

function switchKeys({ z }: SchemaKit): z.ZodRawShape {
  return {
    advantage: z.boolean().describe("The bearer's d20 attacks take the better of two rolls"),
    disadvantage: z.boolean().describe("The bearer's d20 attacks take the worse of two rolls"),
    exposed: z.boolean().describe("d20 attacks at the bearer have advantage"),
    skip: z.boolean().describe("The bearer takes no actions"),
  };
}

function saveKeys(kit: SchemaKit): z.ZodRawShape {
  return {
    avoid: saveSchema(kit).describe("A save against getting it"),
    shake: saveSchema(kit).describe("A save at the end of each turn, to end it"),
  };
}

function withStatus(plan: StepPlan, { status: spec, damage, heal }: StepSpec): StepPlan {
  if (!spec) return plan;
  const status = new Status(spec);
  const isAlone = damage === undefined && heal === undefined;
  const accepts = isAlone ? (target: Combatant): boolean => lacks(status, target) : plan.accepts;
  const inflict = (contact: Contact): void => {
    if (isAlone || contact.landing.hit) give(status, contact);
  };
  return { ...plan, accepts, effects: [...plan.effects, inflict] };
}

function lacks(status: Status, target: Combatant): boolean {
  return target.isFighting() && !statusesOf(target).has(status);
}

function give(status: Status, contact: Contact): void {
  const { actor, target, fight } = contact;
  // The dead gain no status. A fighter who is only down does, because they may be healed.
  if (!target.canBeHealed()) return;
  const cause = obstacleTo(status, contact);
  const about = { actor: actor.id, target: target.id, status: status.name };
  if (cause) return fight.report?.({ type: "status-avoided", ...about, cause });
  statusesOf(target).gain(status);
  fight.report?.({ type: "status-gained", ...about });
}

function statusesOf(target: Combatant): BorneStatuses {
  return target.feature(BorneStatuses);
}

function obstacleTo(status: Status, { target, landing, fight }: Contact): Obstacle | undefined {
  if (!landing.hit) return landing.save ? "saved" : "missed";
  if (target.isImmuneTo(status.key)) return "immune";
  return status.isAvoidedBy(target, fight) ? "saved" : undefined;
}
