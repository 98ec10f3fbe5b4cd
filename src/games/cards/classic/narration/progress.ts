import { groupedBy } from "../../../../engine/grouped-by.js";
import { listed } from "../../../../text/words.js";
import { withFullStop } from "../sentence.js";
import type { GoalProgress, TurnStarted } from "../table/events.js";
import type { Voice } from "./voice.js";

type Seats = readonly (number | null)[];

/** A person's own turn gets no progress note, because a briefing follows. */
export function turnTitle({ turn, player, progress }: TurnStarted, voice: Voice): string {
  const whose = `Turn ${turn}: ${voice.name(player)}.`;
  if (!progress || voice.isYou(player)) return whose;
  if (progress.player === null) return `${whose} ${stillNeeded(progress.goal, progress)}`;
  return `Turn ${turn}: ${distance([player], progress, voice, ` for ${progress.goal}`)}`;
}

/** How near everyone is to one Goal. Seats that lack the same things share a sentence. */
export function raceSentences(race: readonly GoalProgress[], voice: Voice): string[] {
  const levels = groupedBy(race, ({ missing, barredBy }) => String([missing, barredBy]));
  return [...levels.values()].map((alike) => {
    const [first] = alike;
    const seats = alike.map(({ player }) => player);
    return first.player === null ? stillNeeded("It", first) : distance(seats, first, voice);
  });
}

/** `forGoal` names the Goal, where the sentence must stand alone. */
function distance(seats: Seats, progress: GoalProgress, voice: Voice, forGoal = ""): string {
  const { missing, barredBy } = progress;
  const bar = barredBy.length > 0 ? `, but cannot win because of ${listed(barredBy)}` : "";
  const state =
    missing.length > 0
      ? `${voice.allDo(seats, "need")} ${listed(missing)}`
      : `${voice.allDo(seats, "have")} all that is needed`;
  return withFullStop(`${state}${forGoal}${bar}`);
}

function stillNeeded(card: string, { missing }: GoalProgress): string {
  return withFullStop(
    missing.length > 0 ? `${card} still needs ${listed(missing)}` : `${card} is met`,
  );
}
