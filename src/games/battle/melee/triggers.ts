import type { Moment } from "../language/moments.js";
import type { Band, Creature, Move, Scene, Status } from "./creature.js";
import type { Held } from "./rule-index.js";
import { seenBy } from "./scene.js";

type Moves = readonly Held<Move, Status>[];

/** Gives a creature's moves at that moment their chance. Returns whether it has any. */
export function fire(moment: Moment, owner: Creature, scene: Scene): boolean {
  const moves = owner.movesAt(moment.at);
  if (moves) scene.fight.chain(() => respond(moves, owner, scene));
  return moves !== undefined;
}

/** Most moments concern nobody, and then no creature need be asked. */
export function concerns({ at }: Moment, { moments }: Band): boolean {
  return (moments & (1 << at)) !== 0;
}

/** The same for each who stands, until one of them cancels what is happening. */
export function fireAll(moment: Moment, band: Band, scene: Scene): void {
  if (!concerns(moment, band)) return;
  for (const owner of band.standing) if (!scene.landing.isCancelled) fire(moment, owner, scene);
}

/** The same for someone's allies, until one of them has stepped in. Returns whether any has a move. */
export function fireAllies(moment: Moment, of: Creature, scene: Scene): boolean {
  const band = scene.fight.alliesOf(of);
  return concerns(moment, band) && fireOthers(moment, band, of, scene);
}

function fireOthers(moment: Moment, { standing }: Band, of: Creature, scene: Scene): boolean {
  const { landing } = scene;
  let hasAny = false;
  for (const ally of standing) {
    if (landing.isCancelled || (landing.target ?? of) !== of) break;
    if (ally !== of && fire(moment, ally, scene)) hasAny = true;
  }
  return hasAny;
}

/** At one moment, a pool pays for one move only: one reaction, and one legendary action. */
export function respond(moves: Moves, owner: Creature, cause: Scene): void {
  const paid: string[] = [];
  for (const { rule: move, source } of moves) {
    const scene = seenBy(owner, cause, source);
    if (move.pools.some((pool) => paid.includes(pool)) || !move.isReady(scene)) continue;
    paid.push(...move.pools);
    move.perform(scene);
  }
}

/** Makes the first of these that is ready. Those that a status gives come before one's own. */
export function makeFirstReady(moves: Moves = [], cause: Scene, isLastResort = false): boolean {
  for (const { rule: move, source } of lentFirst(moves)) {
    const scene = source ? seenBy(cause.actor, cause, source) : cause;
    if (!move.isReady(scene, isLastResort)) continue;
    move.perform(scene);
    return true;
  }
  return false;
}

function lentFirst(moves: Moves): Moves {
  if (!moves.at(-1)?.source) return moves;
  return [...moves.filter(({ source }) => source), ...moves.filter(({ source }) => !source)];
}
