import { listed } from "../../../../text/words.js";
import { withFullStop } from "../sentence.js";
import type { GoalProgress, VerdictReason } from "../table/events.js";
import { introduced } from "./classic-wording.js";
import type { Voice } from "./voice.js";

/** What the Goal asked for, what met it, what allowed that, and why nobody else took it. */
export function reasonSentences(why: VerdictReason, voice: Voice): string[] {
  const [needs, met] = [listed(why.needs), `It is met by ${listed(why.metBy)}`];
  const isPlain = needs === listed(why.metBy);
  return [
    ...(isPlain ? [`${met}, just as it asks`] : [`It asks for ${needs}`, met]).map(withFullStop),
    ...why.allowedBy.map((card) => `That is allowed by ${introduced(card)}`),
    ...why.runnersUp.map((rival) => runnerUp(rival, voice)),
  ];
}

function runnerUp({ player, barredBy }: GoalProgress, voice: Voice): string {
  const reason =
    barredBy.length > 0 ? `cannot win because of ${listed(barredBy)}` : "with a lower count";
  return withFullStop(`${voice.does(player, "meet")} it too, but ${reason}`);
}
