// What happens before a fight's first round, and after its last.
import { MOMENTS } from "../language/moments.js";
import type { Creature, Fight } from "./creature.js";
import { isDying } from "./dying.js";
import { hitDiceLeft, pass, type Rest, takeRest } from "./rest.js";
import { alone } from "./scene.js";
import { watch } from "./statuses.js";
import type { Team } from "./team.js";
import { fire } from "./triggers.js";

/** `day` says for each fight how many are left until a long rest. */
export function openFight(heroes: Team, foes: Team, day: readonly number[], fight: Fight): void {
  const fightsLeft = fight.rules.pace === "even" ? (day[heroes.fights] ?? 1) : 1;
  heroes.fights++;
  for (const hero of heroes.members) muster(hero, fightsLeft, fight);
  if (fight.report && day.length > 1) for (const hero of heroes.members) showPools(hero, fight);
  for (const one of [...heroes.members, ...foes.members])
    fire(MOMENTS.startFight, one, alone(one, fight));
}

/** The beaten are dead, even if they were only held fast. The dying of a won fight are steadied. */
export function closeFight(heroes: Team, foes: Team, fight: Fight): void {
  if (!heroes.isFighting()) return finishOff(heroes.members, fight);
  if (foes.isFighting()) return;
  finishOff(foes.members, fight);
  for (const hero of heroes.members) steady(hero, fight);
}

export function moveOn(heroes: Team, rest: Rest | undefined, fight: Fight): void {
  heroes.setGuests([]);
  for (const hero of heroes.members) {
    fire(MOMENTS.endFight, hero, alone(hero, fight));
    pass("fight", hero, fight);
  }
  if (rest) takeRest(rest, heroes.members, fight);
}

function muster(hero: Creature, fightsLeft: number, fight: Fight): void {
  hero.beginFight(fightsLeft);
  for (const status of hero.statuses) watch(status, fight);
}

function showPools(hero: Creature, fight: Fight): void {
  const kept = hero.pools.filter((pool) => pool.outlastsAFight());
  const left = Object.fromEntries(kept.map(({ name, left }) => [name, left]));
  if (hero.facts.hitDice) left["hit dice"] = hitDiceLeft(hero);
  if (Object.keys(left).length > 0) fight.report?.({ type: "pools", actor: hero.id, left });
}

function finishOff(beaten: readonly Creature[], fight: Fight): void {
  for (const one of beaten.filter(({ hasEscaped }) => !hasEscaped)) {
    const stood = one.isAlive();
    one.die();
    if (stood) fight.report?.({ type: "overcome", target: one.id, health: 0 });
  }
}

function steady(hero: Creature, fight: Fight): void {
  if (!isDying(hero, fight)) return;
  hero.setHealth(1);
  fight.report?.({ type: "steadied", target: hero.id, amount: 1, health: 1 });
}
