import type { Random } from "../../../engine/dice/random.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import { Percentage } from "../../../engine/percentage.js";
import { Attack } from "../domain/attack.js";
import { Character } from "../domain/character.js";
import { Citizen } from "../domain/citizen.js";
import { Duel, DUEL } from "../domain/duel.js";
import { EncounterQueue } from "../domain/encounter-queue.js";
import type { FightRules } from "../domain/encounter.js";
import type { BattleOutcome, Report } from "../domain/events.js";
import { Game } from "../domain/game.js";
import type { Score } from "../domain/score.js";
import { heroesGoFirst } from "../melee/initiative.js";
import { idsOf, presentIn } from "../scenario/cast.js";
import type { Rules, Scenario } from "../scenario/scenario.js";
import { type Outfit, Outfitter } from "./outfitter.js";
import type { BattleParts } from "./parts.js";

/** One place in the line-up, which someone fresh fills in each game. */
export interface Recruit<Kit> {
  readonly id: number;
  readonly kits: readonly Kit[];
}

const ATTACK = new Attack();

/** One hero against one foe at a time, as the domain plays it. */
export class Duels {
  private readonly hero: Recruit<Outfit>;
  private readonly foes: readonly Recruit<Outfit>[];
  private readonly rules: FightRules<Character>;
  private readonly escapeChance: Percentage;
  private readonly isShuffled: boolean;

  constructor(scenario: Scenario, parts: BattleParts) {
    const [hero, ...foes] = recruitsOf(scenario, new Outfitter(scenario, parts));
    if (!hero) throw new RangeError("A battle needs a hero.");
    this.hero = hero;
    this.foes = foes;
    this.rules = rulesOf(scenario.rules);
    this.escapeChance = Percentage.parse(scenario.rules.citizenEscape);
    this.isShuffled = scenario.rules.order === "shuffled" && foes.length > 1;
  }

  play(gameOver: GameOverChain<Score>, random: Random, report?: Report): BattleOutcome {
    const hero = this.enlist(this.hero, random);
    const listed = this.foes.map((foe) => ({ foes: this.enlist(foe, random), rules: this.rules }));
    const queue = new EncounterQueue(this.isShuffled ? random.shuffled(listed) : listed);
    return new Game<Character>(hero, queue, random, report).play(gameOver);
  }

  private enlist({ id, kits }: Recruit<Outfit>, random: Random): Character {
    const outfit = drawn(kits, random);
    if (outfit.side === "citizen") return new Citizen(outfit, outfit.weapon, this.escapeChance, id);
    return new Character(outfit, outfit.weapon, ATTACK, id);
  }
}

/** With only one, it draws no random number. */
export function drawn<Kit>(kits: readonly Kit[], random: Random): Kit {
  return (kits.length === 1 ? kits[0] : undefined) ?? random.pick(kits);
}

function recruitsOf(scenario: Scenario, outfitter: Outfitter): Recruit<Outfit>[] {
  return presentIn(scenario).flatMap((entry) => {
    const kits = outfitter.outfitsOf(entry.fighter, entry.side);
    return idsOf(entry).map((id) => ({ id, kits }));
  });
}

function rulesOf({ firstStrike, rounds }: Rules): FightRules<Character> {
  if (firstStrike === "hero" && rounds === undefined) return DUEL;
  const begin: FightRules<Character>["begin"] = (hero, foe, random, report) =>
    heroesGoFirst(firstStrike, random)
      ? new Duel(hero, foe, random, report, rounds)
      : new Duel(foe, hero, random, report, rounds);
  return { name: null, begin };
}
