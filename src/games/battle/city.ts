import { MILLION, millionthsOf } from "../../engine/percentage.js";
import type { Random } from "../../engine/dice/random.js";
import { total } from "../../engine/total.js";
import { Character, type Profile } from "./character.js";
import { Citizen } from "./citizen.js";
import { EncounterQueue } from "./encounter-queue.js";
import type { Group, Roster } from "./roster.js";
import type { Rules } from "./scenario/scenario.js";

const HERO_FIRST_CHANCE = { hero: 1, foe: 0, random: 0.5 };

/** Makes fresh characters for each game. It leaves the dice alone where the result is certain. */
export class City {
  readonly enemyCount: number;
  readonly escapeChance: number;
  readonly heroFirstChance: number;
  readonly isShuffled: boolean;
  private readonly foes: readonly Profile[];

  constructor(
    readonly roster: Roster,
    rules: Rules,
  ) {
    this.enemyCount = total(roster.enemies, (group) => group.count);
    this.escapeChance = millionthsOf(rules.citizenEscape) / MILLION;
    this.heroFirstChance = HERO_FIRST_CHANCE[rules.firstStrike];
    this.isShuffled = rules.order === "shuffled";
    this.foes = [...roster.enemies, ...roster.citizens].flatMap(members);
  }

  get hero(): Profile {
    return this.roster.hero;
  }

  armHero(random: Random): Character {
    return this.arm(this.hero, random);
  }

  lineUp(random: Random): EncounterQueue {
    const foes = this.foes.map((profile) => this.arm(profile, random));
    return this.isShuffled ? EncounterQueue.shuffled(foes, random) : new EncounterQueue(foes);
  }

  heroStrikesFirst(random: Random): boolean {
    const chance = this.heroFirstChance;
    return chance === 1 || (chance > 0 && random.chance(chance));
  }

  private arm(profile: Profile, random: Random): Character {
    const { weapons } = profile;
    const weapon = weapons.length === 1 ? weapons[0]! : random.pick(weapons);
    if (profile.side === "citizen") return new Citizen(profile, weapon, this.escapeChance);
    return new Character(profile, weapon);
  }
}

function members({ profile, count }: Group): Profile[] {
  return Array<Profile>(count).fill(profile);
}
