import type { Random } from "../../../engine/random.js";
import type { Character, Identity } from "../character/character.js";
import { CLASS_NAMES, CLASSES } from "../character/classes.js";
import { adjustedScores, averagePhysique } from "../character/physique.js";
import { type Gender, GENDERS, RACE_NAMES } from "../character/races.js";
import { contenderOf } from "../combat/contender.js";
import { dangerOf } from "../combat/outlook.js";
import { assigned, recruit, rolling, trainedTo } from "../training/levelling.js";
import { NAMES } from "../training/names.js";
import { outfit, wealthOf } from "../training/outfitter.js";
import { fullyPrepared } from "../training/spell-advice.js";
import { type Calibre, calibreOf, type Opposition } from "./matchmaking.js";
import { LADDER_LENGTH } from "./record.js";

interface Named {
  readonly name: string;
  readonly gender: Gender;
}

const EVERYONE: readonly Named[] = GENDERS.flatMap((gender) =>
  NAMES[gender].map((name) => ({ name, gender })),
);

/** Finds the challengers. */
export class Promoter {
  constructor(
    private readonly opposition: Opposition,
    private readonly random: Random,
  ) {}

  /** Ten of the gladiator's level, from the least dangerous to them to the most. */
  ladderFor(gladiator: Character): Character[] {
    const others = EVERYONE.filter(({ name }) => name !== gladiator.name);
    const named = this.random.shuffled(others).slice(0, LADDER_LENGTH);
    const challengers = named.map((who, rung) =>
      this.challenger(this.identityOf(who), calibreOf(gladiator, rung, this.opposition)),
    );
    return byDanger(challengers, gladiator);
  }

  private identityOf({ name, gender }: Named): Identity {
    const { random } = this;
    const origin = { class: random.pick(CLASS_NAMES), race: random.pick(RACE_NAMES), gender };
    const alignment = random.pick(CLASSES[origin.class].morals);
    return { name, ...origin, alignment, ...averagePhysique(origin) };
  }

  private challenger(identity: Identity, { level, scores, means }: Calibre): Character {
    const novice = recruit(identity, adjustedScores(assigned(identity.class, scores), identity));
    const gear = outfit(identity.class, means * wealthOf(identity.class, level));
    return fullyPrepared({ ...trainedTo(level, novice, rolling(this.random)), gear });
  }
}

function byDanger(challengers: readonly Character[], gladiator: Character): Character[] {
  const own = contenderOf(fullyPrepared(gladiator));
  const rated = challengers.map((who) => ({ who, danger: dangerOf(contenderOf(who), own) }));
  return rated.sort((one, other) => one.danger - other.danger).map(({ who }) => who);
}
