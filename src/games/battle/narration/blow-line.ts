import { detail, type Line } from "../../../engine/narration.js";
import { grouped } from "../../../text/words.js";
import { blowSentence, type SeenBlow } from "./blow-sentence.js";
import { gaugeOf } from "./health.js";
import type { Prose } from "./prose.js";

/** The text includes the numbers. Where a bar is drawn, the bar shows them instead. */
export function blowLine(blow: SeenBlow, prose: Prose): Line {
  const sentence = blowSentence(blow, prose);
  if (blow.damage === 0) return detail(sentence);
  const gauge = gaugeOf(blow.struck, sentence, -blow.damage);
  const mood = blow.struck.side === "hero" ? "bad" : undefined;
  // A scenario's own line may lack its full stop.
  return detail(`${sentence.replace(/\w$/, "$&.")} ${figuresOf(blow)}`, { gauge, mood });
}

function figuresOf({ struck, damage, health, uncapped, rolled = uncapped }: SeenBlow): string {
  const before = rolled === uncapped ? "" : ` (${grouped(rolled)} rolled)`;
  return `${struck.called} takes ${grouped(damage)}${before}: ${grouped(health)} left.`;
}
