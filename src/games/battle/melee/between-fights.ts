// What happens before a fight's first round, and after its last.
import { MOMENTS } from "../language/moments.js";
import type { Creature, Fight } from "./creature.js";
import { isDying } from "./dying.js";
import { SPELL_CAST } from "./move.js";
import { hitDiceLeft, pass, type Rest, takeRest } from "./rest.js";
import { alone } from "./scene.js";
import { ATTACKS_MADE } from "./step.js";
import type { Team } from "./team.js";
import { fire } from "./triggers.js";

export function openFight(
  heroes: Team,
  foes: Team,
  fightsLeft: readonly number[],
  fight: Fight,
): void {
  const fights = fight.rules.pace === "even" ? (fightsLeft[heroes.fights] ?? 1) : 1;
  heroes.fights++;
  for (const hero of heroes.members) muster(hero, fights, fight);
  if (fight.report && fightsLeft.length > 1)
    for (const hero of heroes.members) showPools(hero, fight);
  for (const one of [...heroes.members, ...foes.members])
    fire(MOMENTS.startFight, one, alone(one, fight));
}

/** The beaten are dead, even if they were only held fast. The dying of a won fight are steadied. */
export function closeFight(heroes: Team, foes: Team, fight: Fight): void {
  if (!heroes.isFighting()) return finishOff(heroes.members, fight);
  if (!foes.isFighting()) finishOff(foes.members, fight);
  if (!foes.isFighting()) for (const hero of heroes.members) steady(hero, fight);
}

export function moveOn(heroes: Team, rest: Rest | undefined, fight: Fight): void {
  heroes.setGuests([]);
  for (const hero of heroes.members) {
    fire(MOMENTS.endFight, hero, alone(hero, fight));
    pass("fight", hero, fight);
  }
  if (rest) takeRest(rest, heroes.members, fight);
}

function muster(hero: Creature, fights: number, { watched }: Fight): void {
  hero.turns = 0;
  hero.isSurprised = false;
  hero.shield = hero.blueprint.shield;
  for (const count of [ATTACKS_MADE, SPELL_CAST]) hero.remember(count, 0);
  for (const pool of hero.pools.values()) pool.ration(fights);
  for (const status of hero.statuses) if (status.kind.lapses) watched.add(status);
}

function showPools(hero: Creature, fight: Fight): void {
  const kept = [...hero.pools.values()].filter(({ rule }) => !rule.resets && rule.per !== "fight");
  const left = Object.fromEntries(kept.map(({ rule, left }) => [rule.name, left]));
  if (hero.blueprint.hitDice) left["hit dice"] = hitDiceLeft(hero);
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
