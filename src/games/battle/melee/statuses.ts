import { isConcentrating } from "../language/figures.js";
import { MOMENTS } from "../language/moments.js";
import type { Creature, Edge, Fight, Scene, Status } from "./creature.js";
import type { StatusEnd } from "./events.js";
import { SavingThrow } from "./saving-throw.js";
import { alone, seenBy } from "./scene.js";
import { respond } from "./triggers.js";

/** The most statuses that stack on one creature. */
const MOST_BORNE = 100;
const KEEP_CONCENTRATION = new SavingThrow(
  { dc: "max(10, damage / 2)", ability: "con" },
  ["concentration"],
  "concentration",
);

/** Replaces any status of the same name, unless it stacks. */
export function give(status: Status, fight: Fight): void {
  const { kind, bearer, giver } = status;
  const older = bearer.statuses.filter((other) => other.kind.key === kind.key);
  for (const replaced of older.slice(kind.stacks ? MOST_BORNE - 1 : 0)) remove(replaced, fight);
  bearer.gain(status);
  watch(status, fight);
  fight.report?.({ type: "status-gained", actor: giver.id, target: bearer.id, status: kind.name });
  review("now", bearer, fight);
}

export function watch(status: Status, { watched }: Fight): void {
  if (status.kind.lapses || status.kind.needsConcentration) watched.add(status);
}

export function end(status: Status, cause: StatusEnd, fight: Fight): void {
  const { bearer, kind } = status;
  if (!bearer.statuses.includes(status)) return;
  const last = bearer.movesAt(MOMENTS.statusEnds.at)?.filter(({ source }) => source === status);
  remove(status, fight);
  if (!bearer.isDead)
    fight.report?.({ type: "status-ended", target: bearer.id, status: kind.name, cause });
  if (last?.length) fight.chain(() => respond(last, bearer, alone(bearer, fight)));
}

/** Ends each status whose time has come, or whose giver can no longer keep it up. */
export function review(edge: Edge, whose: Creature, fight: Fight): void {
  if (fight.watched.size === 0) return;
  for (const status of fight.watched) {
    const { kind, giver, bearer } = status;
    if (kind.needsConcentration && !fight.canAct(giver)) end(status, "broken", fight);
    else if (bearer.isDead || kind.lapses?.(status, edge, whose, fight))
      end(status, "expired", fight);
  }
}

export function testConcentration(caster: Creature, scene: Scene): void {
  const { fight } = scene;
  if (!isConcentrating(caster, scene) || !KEEP_CONCENTRATION.isFailedBy(caster, scene)) return;
  for (const status of fight.watched)
    if (status.giver === caster && status.kind.needsConcentration) end(status, "broken", fight);
}

/** Saves are rolled before turns are counted down, so an ending status still affects them. */
export function wearOff(bearer: Creature, fight: Fight): void {
  if (bearer.statuses.length === 0) return;
  const shaken = bearer.statuses.filter((status) => status.kind.shake?.(sceneOf(status, fight)));
  for (const status of shaken) end(status, "shaken", fight);
  for (const status of bearer.statuses) if (--status.turnsLeft === 0) end(status, "expired", fight);
}

export function tryToEscape(hold: Status, fight: Fight): void {
  if (hold.kind.escape?.(sceneOf(hold, fight))) end(hold, "shaken", fight);
}

export function sceneOf(status: Status, fight: Fight): Scene {
  return seenBy(status.bearer, alone(status.giver, fight), status);
}

export function remove(status: Status, fight: Fight): void {
  status.bearer.lose(status);
  fight.watched.delete(status);
}
