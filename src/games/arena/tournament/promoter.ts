import type { Random } from "../../../engine/dice/random.js";
import type { Character, Identity } from "../character/character.js";
import { CLASS_NAMES, CLASSES } from "../character/classes.js";
import { adjustedScores, averagePhysique } from "../character/physique.js";
import { type Gender, GENDERS, RACE_NAMES } from "../character/races.js";
import { type Contender, contenderOf } from "../combat/contender.js";
import { dangerOf } from "../combat/outlook.js";
import { assigned, recruit, rolling, trainedTo } from "../training/levelling.js";
import { NAMES } from "../training/names.js";
import { outfit } from "../training/outfitter.js";
import { fullyPrepared } from "../training/spell-advice.js";
import { type Calibre, calibreOf, type Opposition } from "./matchmaking.js";
import { LADDER_LENGTH } from "./record.js";

interface Named {
  readonly name: string;
  readonly gender: Gender;
}

interface Match {
  readonly who: Character;
  readonly danger: number;
}

/** A challenger who would fell the gladiator this many times over is a mismatch. */
const MISMATCH = 1.5;
const TRIES = 4;

const EVERYONE: readonly Named[] = GENDERS.flatMap((gender) =>
  NAMES[gender].map((name) => ({ name, gender })),
);

/** Finds one gladiator's challengers. */
export class Promoter {
  private readonly contender: Contender;

  constructor(
    private readonly gladiator: Character,
    private readonly opposition: Opposition,
    private readonly random: Random,
  ) {
    this.contender = contenderOf(fullyPrepared(gladiator));
  }

  /** Ten of the gladiator's level, from the least dangerous to them to the most. */
  ladder(): Character[] {
    const others = EVERYONE.filter(({ name }) => name !== this.gladiator.name);
    const named = this.random.shuffled(others).slice(0, LADDER_LENGTH);
    const matches = named.map((who, rung) => this.fairMatch(who, rung));
    return matches.sort((one, other) => one.danger - other.danger).map(({ who }) => who);
  }

  /** One hopeless pairing would end a career, so the promoter looks again before settling for it. */
  private fairMatch(named: Named, rung: number, tries = TRIES): Match {
    const match = this.match(named, rung);
    if (match.danger <= MISMATCH || tries === 1) return match;
    const other = this.fairMatch(named, rung, tries - 1);
    return other.danger < match.danger ? other : match;
  }

  private match(named: Named, rung: number): Match {
    const calibre = calibreOf(this.gladiator, rung, this.opposition);
    const who = this.challenger(this.identityOf(named), calibre);
    return { who, danger: dangerOf(contenderOf(who), this.contender) };
  }

  private identityOf({ name, gender }: Named): Identity {
    const { random } = this;
    const origin = { class: random.pick(CLASS_NAMES), race: random.pick(RACE_NAMES), gender };
    const alignment = random.pick(CLASSES[origin.class].morals);
    return { name, ...origin, alignment, ...averagePhysique(origin) };
  }

  private challenger(identity: Identity, { level, scores, budget }: Calibre): Character {
    const novice = recruit(identity, adjustedScores(assigned(identity.class, scores), identity));
    const gear = outfit(identity.class, budget(identity.class));
    return fullyPrepared({ ...trainedTo(level, novice, rolling(this.random)), gear });
  }
}
