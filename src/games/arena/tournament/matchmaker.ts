import type { Random } from "../../../engine/dice/random.js";
import {
  type CharacterSheet,
  type Identity,
  idleRoundsOf,
  IDLING_CYCLE,
} from "../character/character.js";
import { CLASS_NAMES, CLASSES } from "../character/classes.js";
import type { ArenaProfile } from "../character/profile.js";
import { GENDERS, RACE_NAMES } from "../character/races.js";
import { dangerOf } from "../combat/outlook.js";
import type { ArenaEdition, Calibre, Entrant } from "../editions/edition.js";
import { EDITIONS } from "../editions/editions.js";
import { LADDER_LENGTH } from "../editions/terms.js";
import { profileOf } from "../features/ruleset.js";
import { recruit, rolling, Trainer } from "../training/levelling.js";
import { NAMES } from "../training/names.js";
import { outfit } from "../training/outfitter.js";
import { fullyPrepared } from "../training/spell-advice.js";

type Named = Pick<Identity, "name" | "gender">;

interface Match {
  readonly who: CharacterSheet;
  readonly danger: number;
}

/** A challenger who would fell the gladiator this many times over is a mismatch. */
const MISMATCH = 1.5;

const EVERYONE: readonly Named[] = GENDERS.flatMap((gender) =>
  NAMES[gender].map((name) => ({ name, gender })),
);

/** Finds one gladiator's challengers. */
export class Matchmaker {
  private readonly edition: ArenaEdition;
  private readonly opponent: ArenaProfile;

  constructor(
    private readonly entrant: Entrant,
    private readonly random: Random,
  ) {
    this.edition = EDITIONS[entrant.terms.edition];
    this.opponent = profileOf(fullyPrepared(entrant.gladiator), this.edition);
  }

  /** Ten of the gladiator's level, from the least dangerous to them to the most. */
  ladder(): CharacterSheet[] {
    const others = EVERYONE.filter(({ name }) => name !== this.entrant.gladiator.name);
    const named = this.random.shuffled(others).slice(0, LADDER_LENGTH);
    const matches = named.map((who, rung) =>
      this.fairMatch(who, this.edition.calibreOf(this.entrant, rung / (LADDER_LENGTH - 1))),
    );
    return matches.sort((one, other) => threatOf(one) - threatOf(other)).map(({ who }) => who);
  }

  /** One hopeless pairing would end a career, so a mismatch is drawn again. */
  private fairMatch(named: Named, calibre: Calibre, tries = calibre.tries): Match {
    const who = this.challenger(this.identityOf(named, calibre), calibre);
    const match = { who, danger: dangerOf(profileOf(who, this.edition), this.opponent) };
    if (match.danger <= MISMATCH || tries === 1) return match;
    const other = this.fairMatch(named, calibre, tries - 1);
    return other.danger < match.danger ? other : match;
  }

  private identityOf({ name, gender }: Named, calibre: Calibre): Identity {
    const { random } = this;
    const origin = { class: random.pick(CLASS_NAMES), race: random.pick(RACE_NAMES), gender };
    const alignment = random.pick(CLASSES[origin.class].morals);
    return { name, ...origin, alignment, ...calibre.physiqueOf(origin, random) };
  }

  private challenger(identity: Identity, calibre: Calibre): CharacterSheet {
    const novice = recruit(identity, calibre.scoresOf(identity));
    const gear = outfit(this.edition.wishLists[identity.class], calibre.budgetOf(identity.class));
    const trainer = new Trainer(this.edition, rolling(this.random));
    const trained = trainer.trainedTo(this.entrant.gladiator.level, novice);
    return fullyPrepared({ ...trained, gear, experience: calibre.experience });
  }
}

/** A challenger is dangerous only in the rounds that they do not waste. */
function threatOf({ who, danger }: Match): number {
  return danger * (1 - idleRoundsOf(who) / IDLING_CYCLE);
}
