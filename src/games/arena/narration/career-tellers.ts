import {
  box,
  detail,
  heading,
  type Line,
  result,
  story,
  type EventFormatters,
} from "../../../engine/narration.js";
import { capitalised, counted, listed } from "../../../text/words.js";
import { inCoins } from "../store/money.js";
import { namesIn } from "../store/slots.js";
import type { Billing } from "../tournament/billing.js";
import type { CareerEvent, Hindrance } from "../tournament/events.js";
import { LADDER_LENGTH } from "../tournament/record.js";
import { TRAINER } from "../training/skill-lesson.js";
import type { Names } from "./combat-tellers.js";
import {
  billed,
  callingOf,
  differences,
  figuresIn,
  scoresIn,
  several,
  tallied,
} from "./phrases.js";

type Told<Type extends CareerEvent["type"]> = Extract<CareerEvent, { type: Type }>;

const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  retired: "There are none brave enough to challenge you.",
  "no spells": "You have no spells to manage.",
  "nothing to sell": "You have nothing to sell.",
  "nothing fits": "Nothing in your pack goes there.",
  "too dear": "Your purse does not stretch to that.",
  "pack full": "Your pack has no room for more of those.",
  "no match": "The store has nothing by that name.",
};

const MOODS = { won: "good", lost: "bad", draw: undefined } as const;
const STARTING_OVER = "The tournament starts over from the first challenger.";

const LESSONS: Readonly<Record<Told<"learned">["subject"], string>> = {
  ability: "gains a point of",
  feat: "takes the feat",
  skill: "gains a rank in",
  spell: "learns",
  "favoured enemy": "nurses a grudge against every",
  "combat style": "takes up",
};

/** All that happens around the fights. In a career, only defeats and levels count as results. */
export class CareerTellers implements EventFormatters<CareerEvent> {
  constructor(
    private readonly names: Names,
    private readonly isCareer: boolean,
  ) {}

  "scores-kept" = ({ scores, rolls }: Told<"scores-kept">): Line[] => [
    detail(`Kept after ${counted(rolls, "roll")}: ${scoresIn(scores)}.`),
  ];

  "gladiator-made" = ({ gladiator, purse }: Told<"gladiator-made">): Line[] => {
    this.names.gladiator = gladiator.name;
    const gear = tallied(namesIn(gladiator.gear)) || "none";
    return [
      result(`${gladiator.name}, a ${callingOf(gladiator)}, signs on.`),
      detail(`Feats: ${tallied(gladiator.feats)}. Gear: ${gear}. Purse: ${inCoins(purse)}.`),
    ];
  };

  "gladiator-returned" = ({ gladiator, midBout }: Told<"gladiator-returned">): Line[] => {
    this.names.gladiator = gladiator.name;
    const back = result(`${gladiator.name}, a ${callingOf(gladiator)}, is back.`);
    return midBout
      ? [back, story("A bout was left unfinished. Here it is, as far as it went.")]
      : [back];
  };

  "ladder-drawn" = ({ level, challengers }: Told<"ladder-drawn">): Line[] => [
    heading(`The level ${level} tournament`),
    story(`Ten challengers wait, weakest first: ${listed(challengers.map(({ name }) => name))}.`),
  ];

  "roster-shown" = ({ challengers, wins }: Told<"roster-shown">): Line[] => [
    heading("The roster"),
    ...challengers.map((who, place) => result(rosterLine(who, place, wins))),
  ];

  traded = ({ deal, item, count, price, purse }: Told<"traded">): Line[] => {
    const goods = several(item, count);
    return this.says(
      `${deal === "bought" ? "buys" : "sells"} ${goods} for ${inCoins(price)}. Purse: ${inCoins(purse)}.`,
    );
  };

  equipped = ({ slot, item, before, after }: Told<"equipped">): Line[] => {
    const change = differences(before, after);
    const deed = item ? `equips ${item} as ${slot}` : `empties the slot for ${slot}`;
    return this.says(change ? `${deed}. ${capitalised(change)}.` : `${deed}.`);
  };

  "spells-prepared" = ({ level, spells }: Told<"spells-prepared">): Line[] =>
    this.says(`prepares at level ${level}: ${tallied(spells)}.`);

  "spell-swapped" = ({ forgotten, learned }: Told<"spell-swapped">): Line[] =>
    this.says(`forgets ${forgotten} and learns ${learned}.`);

  hindered = ({ reason }: Told<"hindered">): Line[] => [result(HINDRANCES[reason])];

  "bout-started" = ({ gladiator, challenger, wager, rung }: Told<"bout-started">): Line[] => {
    Object.assign(this.names, namesOf(gladiator, challenger));
    const title = `${rung ? `Bout ${rung} of ${LADDER_LENGTH}: ` : ""}${gladiator.name} against ${challenger.name}`;
    const cards = [gladiator, challenger].map((card) =>
      detail(`${card.name}, ${callingOf(card)}: ${figuresIn(card)}.`),
    );
    const stake = rung ? [detail(`The wager is ${inCoins(wager)}.`)] : [];
    return [this.isCareer ? story(`${title}.`) : heading(title), ...cards, ...stake];
  };

  "bout-ended" = (event: Told<"bout-ended">): Line[] => {
    const { verdict, wager } = event;
    const lesser = this.isCareer ? story : result;
    const outcome = (event.won ? lesser : result)(this.verdictOf(event), { mood: MOODS[verdict] });
    const settlement = wager === "0" ? [] : [lesser(settlementOf(event))];
    const restart = this.isCareer && verdict === "lost" ? [story(STARTING_OVER)] : [];
    return [outcome, ...settlement, ...restart];
  };

  "coins-thrown" = ({ amount, purse }: Told<"coins-thrown">): Line[] => [
    story(
      `The crowd likes a poor winner, and throws ${inCoins(amount)}. Purse: ${inCoins(purse)}.`,
    ),
  ];

  "next-challenger" = ({ challenger, rung }: Told<"next-challenger">): Line[] => [
    story(`Next, in bout ${rung} of ${LADDER_LENGTH}: ${billed(challenger)}.`),
  ];

  "level-gained" = ({ level, hitRoll }: Told<"level-gained">): Line[] => [
    result(`Ten wins in a row. ${this.names.gladiator} reaches level ${level}.`, { mood: "good" }),
    detail(`The hit die shows ${hitRoll}.`),
  ];

  learned = ({ subject, pick }: Told<"learned">): Line[] =>
    this.says(
      pick === TRAINER ? "leaves the skills to the trainer." : `${LESSONS[subject]} ${pick}.`,
    );

  crowned = ({ winnings }: Told<"crowned">): Line[] => [
    box(`${this.names.gladiator} is a Tournament Champion, and retires.`, { mood: "good" }),
    result(`Won by wagers: ${inCoins(winnings)}.`),
  ];

  private says(rest: string): Line[] {
    return [story(`${this.names.gladiator} ${rest}`)];
  }

  private verdictOf({ verdict, rounds }: Told<"bout-ended">): string {
    const { gladiator, challenger } = this.names;
    const span = counted(rounds, "round");
    if (verdict === "draw") return `${gladiator} and ${challenger} draw after ${span}.`;
    return `${gladiator} ${verdict === "won" ? "beats" : "loses to"} ${challenger} in ${span}.`;
  }
}

function namesOf(gladiator: Billing, challenger: Billing): Names {
  const other =
    challenger.name === gladiator.name ? `The other ${challenger.name}` : challenger.name;
  return { gladiator: gladiator.name, challenger: other };
}

function rosterLine(who: Billing, place: number, wins: number): string {
  const standing = place < wins ? " Beaten." : place === wins ? " Next." : "";
  return `${place + 1}. ${billed(who)}.${standing}`;
}

function settlementOf({ verdict, wager, purse }: Told<"bout-ended">): string {
  if (verdict === "draw") return "The wager is returned.";
  const fate = verdict === "won" ? "pays" : "costs";
  return `The wager ${fate} ${inCoins(wager)}. Purse: ${inCoins(purse)}.`;
}
