import { Dice } from "../../../engine/dice/dice.js";
import type { Random } from "../../../engine/dice/random.js";
import type { CharacterSheet, Identity } from "../character/character.js";
import { CLASSES } from "../character/classes.js";
import { adjustedScores } from "../character/physique.js";
import { EDITIONS } from "../editions/editions.js";
import { copperIn } from "../gear/money.js";
import { ABILITIES, type Scores } from "../stats/abilities.js";
import { formula } from "../stats/formula.js";
import { Career, type CareerContext } from "../tournament/career.js";
import type { CareerRecord } from "../tournament/record.js";
import { assigned, recruit, rolling, Trainer } from "../training/levelling.js";
import { outfit, wealthOf, worthOf } from "../training/outfitter.js";
import { type Dialogue, pickFrom } from "./choices.js";
import { interview, type Wishes } from "./interview.js";

const SCORE_DICE = Dice.parse("4d6kh3");
/** The share of the starting gold that goes on gear. The rest is there to be wagered. */
const OUTLAY = 0.8;

const NOTHING_YET = { pack: [], winnings: "0", losses: "0", challengers: [], wins: 0 };
const KEEP_OR_ROLL = {
  prompt: "Keep them?",
  options: [
    { id: "keep", label: "Keep these scores" },
    { id: "roll", label: "Roll again" },
  ],
  suggestion: "keep",
};

/** How a new career begins. */
export interface CareerStart {
  readonly level: number;
  readonly gold?: number;
  readonly gladiator: Wishes;
}

export function* createCareer(start: CareerStart, context: CareerContext): Dialogue<Career> {
  const identity = yield* interview(start.gladiator, context.random);
  const novice = recruit(identity, yield* keptScores(identity, context));
  const trainer = new Trainer(EDITIONS[context.terms.edition], rolling(context.random));
  const record = firstRecord(trainer.trainedTo(start.level, novice), start, context);
  const career = new Career(record, context);
  career.emit({ type: "gladiator-made", gladiator: career.gladiator, purse: career.record.purse });
  career.openLadder(career.gladiator);
  return career;
}

function firstRecord(who: CharacterSheet, start: CareerStart, within: CareerContext): CareerRecord {
  const { level, gold } = start;
  const { wishLists } = EDITIONS[within.terms.edition];
  const copper = startingPurse(who, start, within.random);
  const gear = outfit(wishLists[who.class], copper * OUTLAY);
  const purse = String(copper - worthOf(gear));
  return { gladiator: { ...who, gear }, purse, start: { level, gold }, ...NOTHING_YET };
}

/** Only the set that is kept becomes an event. The others are shown in the menu's briefing. */
function* keptScores(identity: Identity, context: CareerContext): Dialogue<Scores> {
  for (let rolls = 1; ; rolls++) {
    const scores = rollScores(identity, context.random);
    const { id } = yield* pickFrom({ topic: "scores", ...KEEP_OR_ROLL, scores });
    if (id === "roll") continue;
    context.emit({ type: "scores-kept", scores, rolls });
    return scores;
  }
}

function rollScores(identity: Identity, random: Random): Scores {
  const rolled = ABILITIES.map(() => SCORE_DICE.roll(random)).sort((one, other) => other - one);
  return adjustedScores(assigned(identity.class, rolled), identity);
}

function startingPurse(who: CharacterSheet, { gold }: CareerStart, random: Random): number {
  if (gold !== undefined) return copperIn(gold);
  if (who.level > 1) return wealthOf(who.class, who.level);
  const [dice, times] = CLASSES[who.class].gold;
  return copperIn(formula(dice).dice.roll(random) * times);
}
