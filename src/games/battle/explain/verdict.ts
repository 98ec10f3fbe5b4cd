import type { FigureWords } from "../../../engine/explanation.js";
import { total } from "../../../engine/total.js";
import { capitalised, grouped, listed } from "../../../text/words.js";
import { BOOK_LABELS, type BookRating } from "../difficulty/book.js";
import { DIFFICULTIES, type Hardship } from "../difficulty/hardship.js";
import type { BattleFigures } from "./figures.js";
import type { PartyFigures } from "./party-figures.js";
import { Reasons } from "./reasons.js";

/** The lines that a game master can act on. */
export class Verdict {
  constructor(
    private readonly party: PartyFigures,
    private readonly figures: BattleFigures,
    private readonly words: FigureWords,
  ) {}

  lines(): string[] {
    const ours = [`Difficulty: ${this.party.difficulty}.`, capitalised(this.chances(this.party))];
    return [...ours, ...this.bookLine(), ...this.tacticsLine()];
  }

  private tacticsLine(): string[] {
    const { gangUp } = this.party;
    const heroes = total(this.figures.fighters, ({ side, count }) => (side === "hero" ? count : 0));
    if (!gangUp || heroes === 1) return [];
    return [
      `If the monsters gang up on one hero, it is ${gangUp.difficulty}: ${this.chances(gangUp)}`,
    ];
  }

  private chances({ victory, anyDown, anyDeath }: Hardship): string {
    const [won, down, dead] = [victory, anyDown, anyDeath].map((chance) =>
      this.words.share(chance),
    );
    return `victory ${won}, someone drops ${down}, someone dies ${dead}.`;
  }

  private bookLine(): string[] {
    const books = this.figures.encounters.flatMap(({ book }) => book ?? []);
    const [only, second] = books;
    if (!only || books.length < this.figures.encounters.length) return [];
    const points = `${grouped(only.xp)} XP, ${grouped(Math.floor(only.adjusted))} adjusted`;
    const labels = second ? listed(books.map(({ label }) => label)) : `${only.label} (${points})`;
    return [`The book says ${labels}.${this.difference(books)}`];
  }

  /** Our easy takes in the book's trivial. */
  private difference(books: readonly BookRating[]): string {
    const theirs = Math.max(1, ...books.map(({ label }) => BOOK_LABELS.indexOf(label))) - 1;
    const lead = DIFFICULTIES.indexOf(this.party.difficulty) - theirs;
    const reasons = new Reasons(this.figures, this.words);
    if (lead < 0) return ` It plays easier. ${reasons.forEasier()}`;
    return lead > 0 ? ` It plays harder. ${this.wear()}${reasons.forHarder()}` : "";
  }

  /** The day is a cause only if its worst fight gets another label when it is fought first. */
  private wear(): string {
    const { fresh, difficulty } = this.party;
    if (!fresh || DIFFICULTIES.indexOf(fresh.difficulty) >= DIFFICULTIES.indexOf(difficulty))
      return "";
    return `The day wears the party down: fought fresh, ${fresh.encounter} is ${fresh.difficulty}. `;
  }
}
