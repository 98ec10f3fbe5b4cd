import { detail, type Line } from "../../../engine/narration.js";
import { Percentage } from "../../../engine/percentage.js";
import { grouped } from "../../../text/words.js";
import type { Rules } from "../scenario/scenario.js";
import type { SeenBlow } from "./blow-sentence.js";

/** Explains each side's cap once, at the first blow that it holds back. */
export class CapNotes {
  private readonly explained = new Set<string>();

  constructor(private readonly rules: Rules) {}

  after(blow: SeenBlow): Line[] {
    const { by, damage, uncapped, struck } = blow;
    if (damage >= uncapped || damage >= struck.full || this.explained.has(by)) return [];
    const limit = this.limitOn(blow);
    if (limit) this.explained.add(by);
    return limit ? [detail(`(No blow takes more than ${limit}.)`, { lingers: true })] : [];
  }

  /** A variant may use another kind of cap. Where rules act, one of them may have lessened the blow. */
  private limitOn({ by, damage, struck, rolled }: SeenBlow): string | undefined {
    const cap = Percentage.parse(by === "hero" ? this.rules.heroCap : this.rules.enemyCap);
    if (cap.shareOf(struck.full) === damage)
      return `${String(cap)} of a ${by === "hero" ? "foe" : "hero"}'s full health`;
    return rolled === undefined ? `${grouped(damage)} from ${struck.called}` : undefined;
  }
}
