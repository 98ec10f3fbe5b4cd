import type { FigureWords } from "../../../engine/explanation.js";
import { total } from "../../../engine/total.js";
import { capitalised } from "../../../text/words.js";
import type { Hardship } from "../difficulty/hardship.js";
import { type BattleFigures, type FighterFigures, highest } from "./figures.js";

/** One action, spell or trait of one fighter, in an average game. */
interface Deed {
  readonly owner: string;
  readonly name: string;
  readonly damage: number;
  readonly turns: number;
}

/** A deed is worth a word from this share of a side's damage, or this many lost turns. */
const NOTABLE = { share: 0.15, turns: 0.3 };
const MOST_NAMED = 3;

/** Says what decides the fights, from what was measured in them. */
export class Reasons {
  private readonly party: readonly FighterFigures[];
  private readonly foes: readonly FighterFigures[];

  constructor(
    private readonly figures: BattleFigures,
    private readonly words: FigureWords,
  ) {
    this.party = figures.fighters.filter(({ side }) => side === "hero");
    this.foes = figures.fighters.filter(({ side }) => side !== "hero");
  }

  /** The one thing that tells most against the party. */
  forHarder(): string {
    return sentence(this.threats()[0] ?? this.heaviestFoe());
  }

  forEasier(): string {
    const { encounters } = this.figures;
    const rounds = total(encounters, ({ rounds }) => rounds ?? 0) / encounters.length;
    const taken = this.words.number(total(this.party, ({ taken }) => taken));
    const [best = `they deal ${taken} damage in all`] = this.strengths();
    return `The foes last ${this.words.number(rounds)} rounds, and ${best}.`;
  }

  /** What to watch for at the table. */
  advice(fresh?: Hardship): string[] {
    const threats = this.threats().slice(0, MOST_NAMED);
    const dangers = threats.length > 0 ? threats : [this.heaviestFoe()];
    const hero = highest(this.party, ({ dropped }) => dropped);
    const frail = hero ? [`${hero.name} drops in ${this.words.share(hero.dropped)} of games`] : [];
    return [...dangers, ...frail, ...this.wear(fresh)].map(sentence);
  }

  private strengths(): string[] {
    return [...this.stopping(this.party, "them"), ...this.wounding(this.party, "the party's")];
  }

  private threats(): string[] {
    return [...this.stopping(this.foes, "the party"), ...this.wounding(this.foes, "the foes'")];
  }

  private stopping(side: readonly FighterFigures[], victims: string): string[] {
    const deeds = side.flatMap(deedsOf).filter(({ turns }) => turns >= NOTABLE.turns);
    const told = ({ owner, name, turns }: Deed): string =>
      `${owner} costs ${victims} ${this.words.number(turns)} turns a game with ${name}`;
    return deeds.sort((a, b) => b.turns - a.turns).map(told);
  }

  private wounding(side: readonly FighterFigures[], whose: string): string[] {
    const all = total(side, ({ dealt }) => dealt);
    const deeds = side.flatMap(deedsOf).filter(({ damage }) => damage > NOTABLE.share * all);
    const told = ({ owner, name, damage }: Deed): string =>
      `${owner} deals ${this.words.share(damage / all)} of ${whose} damage with ${name}`;
    return deeds.sort((a, b) => b.damage - a.damage).map(told);
  }

  private heaviestFoe(): string {
    const foe = highest(this.foes, ({ dealt }) => dealt);
    return foe
      ? `${foe.name} deals ${this.words.number(foe.dealt)} damage a game`
      : "no foe does any damage";
  }

  private wear(fresh?: Hardship): string[] {
    const { encounters } = this.figures;
    const worst = highest(encounters, ({ lostHere }) => lostHere);
    if (!worst || encounters.length < 2) return [];
    const late = this.words.share(worst.lostHere / worst.reached);
    const early = fresh ? `, and ${this.words.share(1 - fresh.victory)} when fresh` : "";
    return [
      `the day is most often lost at ${worst.name}. The party loses ${late} of those fights${early}`,
    ];
  }
}

function sentence(point: string): string {
  return `${capitalised(point)}.`;
}

function deedsOf({ name: owner, damage, turnsTaken }: FighterFigures): Deed[] {
  const names = new Set([...Object.keys(damage), ...Object.keys(turnsTaken)]);
  return [...names].map((name) => ({
    owner,
    name,
    damage: damage[name] ?? 0,
    turns: turnsTaken[name] ?? 0,
  }));
}
