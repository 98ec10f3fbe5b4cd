import type { FigureWords, MeasureCounts } from "../../../engine/explanation.js";
import { total } from "../../../engine/total.js";
import { UNCLAIMED, WON } from "./measure-index.js";
import { type BattleFigures, type FighterFigures, highest } from "./figures.js";

/** Sums up the figures in two or three sentences. */
export class BattleSummary {
  private readonly party: readonly FighterFigures[];
  private readonly foes: readonly FighterFigures[];

  constructor(
    private readonly figures: BattleFigures,
    private readonly counts: MeasureCounts,
    private readonly words: FigureWords,
  ) {
    this.party = figures.fighters.filter(({ side }) => side === "hero");
    this.foes = figures.fighters.filter(({ side }) => side !== "hero");
  }

  sentences(): string[] {
    const threats = [...this.worstFoe(), ...this.weakestMember()];
    const threat =
      threats.length > 0 ? `${threats.join(", and ")}.` : "Nobody is ever wounded by a foe.";
    return [this.wins(), ...this.losses(), threat, ...this.unclaimed()];
  }

  unclaimed(): string[] {
    const health = this.counts.total(UNCLAIMED) / this.counts.runs;
    const cause = "is lost or regained in events with no actor, and nobody deals or heals it below";
    return health > 0 ? [`${this.words.number(health)} health a game ${cause}.`] : [];
  }

  private wins(): string {
    const wins = this.counts.games(WON);
    if (wins === 0) return `${this.subject()} wins none of these games.`;
    const share = wins === this.counts.runs ? "all" : this.words.share(wins / this.counts.runs);
    const health = this.words.number(this.counts.total(WON) / wins);
    return `${this.subject()} wins ${share} of these games. A win leaves ${health} health on average.`;
  }

  private subject(): string {
    const [first] = this.party;
    return first?.count === 1 && this.party.length === 1 ? first.name : "The party";
  }

  private losses(): string[] {
    const { encounters } = this.figures;
    const worst = highest(encounters, ({ lostHere }) => lostHere);
    if (!worst || encounters.length === 1) return [];
    const share = worst.lostHere / total(encounters, ({ lostHere }) => lostHere);
    if (share === 1) return [`Every loss comes at ${worst.name}.`];
    return [
      `The game is most often lost at ${worst.name}: ${this.words.share(share)} of the losses.`,
    ];
  }

  private worstFoe(): string[] {
    const foe = highest(this.foes, ({ dealt }) => dealt);
    if (!foe) return [];
    const who = foe.count > 1 ? `${foe.name} (${foe.count} of them)` : foe.name;
    const damage = this.words.number(foe.dealt);
    if (this.foes.length === 1) return [`${who} deals ${damage} damage a game`];
    return [`Of the foes, ${who} deals the most damage, ${damage} a game`];
  }

  private weakestMember(): string[] {
    const member = highest(this.party, ({ dropped }) => dropped);
    if (!member || this.party.length === 1) return [];
    return [`${member.name} drops most often, in ${this.words.share(member.dropped)} of games`];
  }
}
