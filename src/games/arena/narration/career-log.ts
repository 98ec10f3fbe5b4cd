import type { Line } from "../../../engine/line.js";
import {
  box,
  detail,
  type EventFormatters,
  heading,
  result,
  story,
} from "../../../engine/narration.js";
import { capitalised, counted, listed } from "../../../text/words.js";
import { idleRoundsOf } from "../character/character.js";
import { EDITIONS } from "../editions/editions.js";
import { LADDER_LENGTH } from "../editions/terms.js";
import { profileOf } from "../features/ruleset.js";
import { inCoins } from "../gear/money.js";
import { namesIn } from "../gear/slots.js";
import { differences, figuresIn, several, tallied } from "../screens/figure-words.js";
import type { CareerEvent, Hindrance } from "../tournament/events.js";
import { callingOf, type FightCard, type RosterEntry } from "../tournament/fight-card.js";
import { TRAINER } from "../training/skill-lesson.js";
import type { Names } from "./combat-log.js";
import { billed, experienceText, scoresIn, takingsText } from "./phrases.js";
import { challengerLines, sheetOf, warningLines } from "./sheet.js";

type Of<Type extends CareerEvent["type"]> = Extract<CareerEvent, { type: Type }>;

const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  retired: "There are none brave enough to challenge you.",
  "no spells": "You have no spells to manage.",
  "nothing to sell": "You have nothing to sell.",
  "nothing fits": "Nothing in your pack goes there.",
  "too dear": "Your purse does not stretch to that.",
  "pack full": "Your pack has no room for more of those.",
  "no match": "The store has nothing by that name.",
  "nothing to enchant": "Equip a weapon, armour or shield that is masterwork or better first.",
};

const DEALS = { bought: "buys", sold: "sells", enchanted: "has the enchanter make" };
const MOODS = { won: "good", lost: "bad", draw: undefined } as const;
const STARTING_OVER = "The tournament starts over from the first challenger.";

const LESSONS: Readonly<Record<Of<"learned">["subject"], string>> = {
  ability: "gains a point of",
  feat: "takes the feat",
  skill: "gains a rank in",
  spell: "learns",
  "favoured enemy": "nurses a grudge against every",
  "combat style": "takes up",
};

/** All that happens around the fights. In a career, only defeats and levels count as results. */
export class CareerLog {
  constructor(
    private readonly names: Names,
    private readonly isCareer: boolean,
  ) {}

  readonly formatters: EventFormatters<CareerEvent> = {
    "scores-kept": ({ scores, rolls }) => [
      detail(`Kept after ${counted(rolls, "roll")}: ${scoresIn(scores)}.`),
    ],
    "gladiator-made": ({ gladiator, purse }) => {
      this.names.gladiator = gladiator.name;
      const gear = tallied(namesIn(gladiator.gear)) || "none";
      return [
        result(`${gladiator.name}, a ${callingOf(gladiator)}, signs on.`),
        detail(`Feats: ${tallied(gladiator.feats)}. Gear: ${gear}. Purse: ${inCoins(purse)}.`),
      ];
    },
    "gladiator-returned": ({ gladiator, midBout }) => {
      this.names.gladiator = gladiator.name;
      const back = result(`${gladiator.name}, a ${callingOf(gladiator)}, is back.`);
      return midBout
        ? [back, story("A bout was left unfinished. Here it is, as far as it went.")]
        : [back];
    },
    "ladder-drawn": ({ level, challengers }) => [
      heading(`The level ${level} tournament`),
      story(`Ten challengers wait, weakest first: ${listed(challengers.map(({ name }) => name))}.`),
    ],
    "roster-shown": ({ challengers, wins }) => [
      heading("The roster"),
      ...challengers.flatMap((who, place) => {
        const standing = place < wins ? " Beaten." : place === wins ? " Next." : "";
        return challengerLines(who, `${place + 1}.`, standing);
      }),
    ],
    "sheet-shown": ({ gladiator, edition }) => sheetOf(profileOf(gladiator, EDITIONS[edition])),
    traded: ({ deal, item, count, price, purse }) => {
      const goods = several(item, count);
      return this.says(`${DEALS[deal]} ${goods} for ${inCoins(price)}. Purse: ${inCoins(purse)}.`);
    },
    equipped: ({ slot, item, before, after }) => {
      const change = differences(before, after);
      const deed = item ? `equips ${item} as ${slot}` : `empties the slot for ${slot}`;
      return this.says(change ? `${deed}. ${capitalised(change)}.` : `${deed}.`);
    },
    "spells-prepared": ({ level, spells }) =>
      this.says(`prepares at level ${level}: ${tallied(spells)}.`),
    "spell-swapped": ({ forgotten, learned }) =>
      this.says(`forgets ${forgotten} and learns ${learned}.`),
    hindered: ({ reason }) => [result(HINDRANCES[reason])],
    "bout-started": ({ gladiator, challenger, wager, rung }) => {
      Object.assign(this.names, namesOf(gladiator, challenger));
      const bout = rung ? `Bout ${rung} of ${LADDER_LENGTH}: ` : "";
      const title = `${bout}${gladiator.name} against ${challenger.name}`;
      const opening = this.isCareer ? story(`${title}.`) : heading(title);
      const cards = [gladiator, challenger];
      const stake = detail(`The wager is ${inCoins(wager)}.`);
      // On a ladder, the gate has given the warnings.
      return [opening, ...cards.map(cardLine), ...(rung ? [stake] : cards.flatMap(warningLines))];
    },
    "bout-ended": (event) => {
      const { verdict, wager } = event;
      const lesser = this.isCareer ? story : result;
      const outcome = (event.won ? lesser : result)(this.verdictOf(event), {
        mood: MOODS[verdict],
      });
      const settlement = wager === "0" ? [] : [lesser(settlementOf(event))];
      const restart = this.isCareer && verdict === "lost" ? [story(STARTING_OVER)] : [];
      return [outcome, ...settlement, ...restart];
    },
    "coins-thrown": ({ amount, purse }) => [
      story(
        `The crowd likes a poor winner, and throws ${inCoins(amount)}. Purse: ${inCoins(purse)}.`,
      ),
    ],
    "next-challenger": ({ challenger, rung }) => [
      story(`Next, in bout ${rung} of ${LADDER_LENGTH}: ${billed(challenger)}.`),
    ],
    "level-gained": ({ level, hitRoll }) => [
      result(`Ten wins in a row. ${this.names.gladiator} reaches level ${level}.`, {
        mood: "good",
      }),
      detail(`The hit die shows ${hitRoll}.`),
    ],
    learned: ({ subject, pick }) =>
      this.says(
        pick === TRAINER ? "leaves the skills to the trainer." : `${LESSONS[subject]} ${pick}.`,
      ),
    crowned: (takings) => [
      box(`${this.names.gladiator} is a Tournament Champion, and retires.`, { mood: "good" }),
      result(takingsText(takings)),
    ],
  };

  private says(rest: string): Line[] {
    return [story(`${this.names.gladiator} ${rest}`)];
  }

  private verdictOf({ verdict, rounds }: Of<"bout-ended">): string {
    const { gladiator, challenger } = this.names;
    const span = counted(rounds, "round");
    if (verdict === "draw") return `${gladiator} and ${challenger} draw after ${span}.`;
    return `${gladiator} ${verdict === "won" ? "beats" : "loses to"} ${challenger} in ${span}.`;
  }
}

function namesOf(gladiator: RosterEntry, challenger: RosterEntry): Names {
  const other =
    challenger.name === gladiator.name ? `The other ${challenger.name}` : challenger.name;
  return { gladiator: gladiator.name, challenger: other };
}

function cardLine(card: FightCard): Line {
  const habit = idleRoundsOf(card) > 0 ? ` ${experienceText(card)}` : "";
  return detail(`${card.name}, ${callingOf(card)}: ${figuresIn(card)}.${habit}`);
}

function settlementOf({ verdict, wager, purse }: Of<"bout-ended">): string {
  if (verdict === "draw") return "The wager is returned.";
  const fate = verdict === "won" ? "pays" : "costs";
  return `The wager ${fate} ${inCoins(wager)}. Purse: ${inCoins(purse)}.`;
}
