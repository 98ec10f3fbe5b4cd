import { listed } from "../../../../text/words.js";
import { withFullStop } from "../sentence.js";
import type { GoalProgress, VerdictReason } from "../table/events.js";
import { introduced } from "./classic-wording.js";
import type { Voice } from "./voice.js";

/** What the Goal asked for, what met it, what allowed that, and why nobody else took it. */
export function reasonSentences(why: VerdictReason, voice: Voice): string[] {
  return [
    ...needsAndMeans(listed(why.needs), listed(why.metBy)).map(withFullStop),
    ...why.allowedBy.map((card) => `That is allowed by ${introduced(card)}`),
    ...why.runnersUp.map((rival) => runnerUp(rival, voice)),
  ];
}

function needsAndMeans(needs: string, means: string): string[] {
  if (needs === means) return [`It is met by ${means}, just as it asks`];
  return [`It asks for ${needs}`, `It is met by ${means}`];
}

function runnerUp({ player, barredBy }: GoalProgress, voice: Voice): string {
  const reason =
    barredBy.length > 0 ? `cannot win because of ${listed(barredBy)}` : "with a lower count";
  return withFullStop(`${voice.does(player, "meet")} it too, but ${reason}`);
}
