import { Dice } from "../../../engine/dice/dice.js";
import type { Random } from "../../../engine/dice/random.js";
import { ABILITIES, type Scores } from "../character/abilities.js";
import type { Character, Identity } from "../character/character.js";
import { CLASSES } from "../character/classes.js";
import { formula } from "../character/formula.js";
import { adjustedScores } from "../character/physique.js";
import type { LadderScenario } from "../scenario/scenario.js";
import { copperIn } from "../store/money.js";
import { Career, type Table } from "../tournament/career.js";
import type { CareerRecord } from "../tournament/record.js";
import { assigned, recruit, rolling, trainedTo } from "../training/levelling.js";
import { outfit, wealthOf, worthOf } from "../training/outfitter.js";
import { pickFrom, type Screen } from "./choices.js";
import { Interview } from "./interview.js";
import { openLadder } from "./level-up.js";

const SCORE_DICE = Dice.parse("4d6kh3");
/** The share of the starting gold that goes on gear. The rest is there to be wagered. */
const OUTLAY = 0.8;

const KEEP_OR_ROLL = {
  prompt: "Keep them?",
  options: [
    { id: "keep", label: "Keep these scores" },
    { id: "roll", label: "Roll again" },
  ],
  suggestion: "keep",
};

export function* createCareer(scenario: LadderScenario, table: Table): Screen<Career> {
  const identity = yield* new Interview(scenario.gladiator, table.random).identity();
  const novice = recruit(identity, yield* keptScores(identity, table));
  const gladiator = trainedTo(scenario.level, novice, rolling(table.random));
  const copper = startingPurse(gladiator, scenario, table.random);
  const career = new Career(equipped(gladiator, copper), table);
  table.emit({ type: "gladiator-made", gladiator: career.gladiator, purse: career.record.purse });
  openLadder(career, career.gladiator, scenario.challengers);
  return career;
}

/** Only the one who chooses sees the sets that are thrown back. */
function* keptScores(identity: Identity, { random, emit }: Table): Screen<Scores> {
  for (let rolls = 1; ; rolls++) {
    const scores = rollScores(identity, random);
    const { id } = yield* pickFrom({ topic: "scores", ...KEEP_OR_ROLL, scores });
    if (id === "roll") continue;
    emit({ type: "scores-kept", scores, rolls });
    return scores;
  }
}

function rollScores(identity: Identity, random: Random): Scores {
  const rolled = ABILITIES.map(() => SCORE_DICE.roll(random)).sort((one, other) => other - one);
  return adjustedScores(assigned(identity.class, rolled), identity);
}

function startingPurse(who: Character, { gold }: LadderScenario, random: Random): number {
  if (gold !== undefined) return copperIn(gold);
  if (who.level > 1) return wealthOf(who.class, who.level);
  const [dice, times] = CLASSES[who.class].gold;
  return copperIn(formula(dice).dice.roll(random) * times);
}

function equipped(character: Character, copper: number): CareerRecord {
  const gladiator = { ...character, gear: outfit(character.class, copper * OUTLAY) };
  const purse = String(copper - worthOf(gladiator.gear));
  return { gladiator, purse, pack: [], winnings: "0", challengers: [], wins: 0 };
}
