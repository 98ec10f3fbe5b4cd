import type { MeasureCounts, Replay } from "../../../engine/explanation.js";
import type { BookRating } from "../difficulty/book.js";
import { type Hardship, hardshipIn } from "../difficulty/hardship.js";
import { castOf } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { type BattleFigures, highest } from "./figures.js";
import type { MeasureIndex } from "./measure-index.js";

/** What `explain` says of a party, besides the figures of any battle. */
export interface PartyFigures extends Hardship {
  /** That of the only encounter. With several, each has its own. */
  readonly book?: BookRating;
  /** The same fights, if the enemies all attack the hero with the least health. */
  readonly gangUp?: Hardship;
  /** The encounter at which a day is most often lost, fought first thing. */
  readonly fresh?: Hardship & { readonly encounter: string };
}

/** The further fights need fewer runs, since they only show which way the answer moves. */
const SIDE_RUNS = 2000;

/** Plays the fights that put a party's result in its place. */
export class WhatIf {
  constructor(
    private readonly scenario: Scenario,
    private readonly counts: MeasureCounts,
    private readonly replay: Replay,
  ) {}

  async figures({ encounters }: BattleFigures, index: MeasureIndex): Promise<PartyFigures> {
    const book = encounters.length === 1 ? encounters[0]?.book : undefined;
    const further = { ...(await this.gangUp()), ...(await this.fresh(index)) };
    return { ...hardshipIn(this.counts), ...(book && { book }), ...further };
  }

  private async gangUp(): Promise<Pick<PartyFigures, "gangUp">> {
    const { rules } = this.scenario;
    if (rules.enemyTarget === "weakest") return {};
    return { gangUp: await this.play({ rules: { ...rules, enemyTarget: "weakest" } }) };
  }

  private async fresh({ encounters }: MeasureIndex): Promise<Pick<PartyFigures, "fresh">> {
    const worst = highest(encounters, ({ measures }) => this.counts.games(measures.lost));
    if (!worst?.encounter || worst === encounters[0]) return {};
    const alone = await this.play({ enemies: [], citizens: [], encounters: [worst.encounter] });
    return { fresh: { ...alone, encounter: worst.name } };
  }

  /** The cast stays known by name, since one of it may summon another. */
  private async play(change: Partial<Scenario>): Promise<Hardship> {
    const { scenario, counts, replay } = this;
    const cast = castOf(scenario).map(({ fighter }) => fighter);
    const changed = { ...scenario, summons: [...(scenario.summons ?? []), ...cast], ...change };
    return hardshipIn(await replay(changed, Math.min(counts.runs, SIDE_RUNS)));
  }
}
