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
import type { FightCard, RosterEntry } from "../tournament/fight-card.js";
import { TRAINER } from "../training/skill-lesson.js";
import type { Names } from "./combat-formatters.js";
import { billed, callingOf, experienceText, scoresIn, takingsText } from "./phrases.js";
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
export class CareerFormatters implements EventFormatters<CareerEvent> {
  constructor(
    private readonly names: Names,
    private readonly isCareer: boolean,
  ) {}

  "scores-kept" = ({ scores, rolls }: Of<"scores-kept">): Line[] => [
    detail(`Kept after ${counted(rolls, "roll")}: ${scoresIn(scores)}.`),
  ];

  "gladiator-made" = ({ gladiator, purse }: Of<"gladiator-made">): Line[] => {
    this.names.gladiator = gladiator.name;
    const gear = tallied(namesIn(gladiator.gear)) || "none";
    return [
      result(`${gladiator.name}, a ${callingOf(gladiator)}, signs on.`),
      detail(`Feats: ${tallied(gladiator.feats)}. Gear: ${gear}. Purse: ${inCoins(purse)}.`),
    ];
  };

  "gladiator-returned" = ({ gladiator, midBout }: Of<"gladiator-returned">): Line[] => {
    this.names.gladiator = gladiator.name;
    const back = result(`${gladiator.name}, a ${callingOf(gladiator)}, is back.`);
    return midBout
      ? [back, story("A bout was left unfinished. Here it is, as far as it went.")]
      : [back];
  };

  "ladder-drawn" = ({ level, challengers }: Of<"ladder-drawn">): Line[] => [
    heading(`The level ${level} tournament`),
    story(`Ten challengers wait, weakest first: ${listed(challengers.map(({ name }) => name))}.`),
  ];

  "roster-shown" = ({ challengers, wins }: Of<"roster-shown">): Line[] => [
    heading("The roster"),
    ...challengers.flatMap((who, place) => rosterLines(who, place, wins)),
  ];

  "sheet-shown" = ({ gladiator, edition }: Of<"sheet-shown">): Line[] =>
    sheetOf(profileOf(gladiator, EDITIONS[edition]));

  traded = ({ deal, item, count, price, purse }: Of<"traded">): Line[] => {
    const goods = several(item, count);
    return this.says(`${DEALS[deal]} ${goods} for ${inCoins(price)}. Purse: ${inCoins(purse)}.`);
  };

  equipped = ({ slot, item, before, after }: Of<"equipped">): Line[] => {
    const change = differences(before, after);
    const deed = item ? `equips ${item} as ${slot}` : `empties the slot for ${slot}`;
    return this.says(change ? `${deed}. ${capitalised(change)}.` : `${deed}.`);
  };

  "spells-prepared" = ({ level, spells }: Of<"spells-prepared">): Line[] =>
    this.says(`prepares at level ${level}: ${tallied(spells)}.`);

  "spell-swapped" = ({ forgotten, learned }: Of<"spell-swapped">): Line[] =>
    this.says(`forgets ${forgotten} and learns ${learned}.`);

  hindered = ({ reason }: Of<"hindered">): Line[] => [result(HINDRANCES[reason])];

  "bout-started" = ({ gladiator, challenger, wager, rung }: Of<"bout-started">): Line[] => {
    Object.assign(this.names, namesOf(gladiator, challenger));
    const title = `${rung ? `Bout ${rung} of ${LADDER_LENGTH}: ` : ""}${gladiator.name} against ${challenger.name}`;
    const cards = [gladiator, challenger];
    // On a ladder, the gate has given the warnings.
    const notes = rung ? [detail(`The wager is ${inCoins(wager)}.`)] : cards.flatMap(warningLines);
    return [this.isCareer ? story(`${title}.`) : heading(title), ...cards.map(cardLine), ...notes];
  };

  "bout-ended" = (event: Of<"bout-ended">): Line[] => {
    const { verdict, wager } = event;
    const lesser = this.isCareer ? story : result;
    const outcome = (event.won ? lesser : result)(this.verdictOf(event), { mood: MOODS[verdict] });
    const settlement = wager === "0" ? [] : [lesser(settlementOf(event))];
    const restart = this.isCareer && verdict === "lost" ? [story(STARTING_OVER)] : [];
    return [outcome, ...settlement, ...restart];
  };

  "coins-thrown" = ({ amount, purse }: Of<"coins-thrown">): Line[] => [
    story(
      `The crowd likes a poor winner, and throws ${inCoins(amount)}. Purse: ${inCoins(purse)}.`,
    ),
  ];

  "next-challenger" = ({ challenger, rung }: Of<"next-challenger">): Line[] => [
    story(`Next, in bout ${rung} of ${LADDER_LENGTH}: ${billed(challenger)}.`),
  ];

  "level-gained" = ({ level, hitRoll }: Of<"level-gained">): Line[] => [
    result(`Ten wins in a row. ${this.names.gladiator} reaches level ${level}.`, { mood: "good" }),
    detail(`The hit die shows ${hitRoll}.`),
  ];

  learned = ({ subject, pick }: Of<"learned">): Line[] =>
    this.says(
      pick === TRAINER ? "leaves the skills to the trainer." : `${LESSONS[subject]} ${pick}.`,
    );

  crowned = (takings: Of<"crowned">): Line[] => [
    box(`${this.names.gladiator} is a Tournament Champion, and retires.`, { mood: "good" }),
    result(takingsText(takings)),
  ];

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

function rosterLines(who: FightCard, place: number, wins: number): Line[] {
  const standing = place < wins ? " Beaten." : place === wins ? " Next." : "";
  return challengerLines(who, `${place + 1}.`, standing);
}

function settlementOf({ verdict, wager, purse }: Of<"bout-ended">): string {
  if (verdict === "draw") return "The wager is returned.";
  const fate = verdict === "won" ? "pays" : "costs";
  return `The wager ${fate} ${inCoins(wager)}. Purse: ${inCoins(purse)}.`;
}
