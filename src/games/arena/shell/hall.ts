import type { Line } from "../../../engine/line.js";
import { heading, result } from "../../../engine/narration.js";
import type { SaveEntry } from "../../../engine/saves.js";
import { capitalised, counted } from "../../../text/words.js";
import { careerText, takingsText } from "../narration/phrases.js";
import { tallied } from "../screens/figure-words.js";
import { netWinnings, type SavedCareer } from "../tournament/record.js";

/** The champions among the saves, the biggest winner first. */
export function championLines(entries: readonly SaveEntry<SavedCareer>[]): Line[] {
  const careers = entries.flatMap((entry) => ("data" in entry ? entry.data : []));
  const champions = careers.filter(({ championGear }) => championGear).sort(byWinnings);
  const none = champions.length === 0 ? [result("Nobody has reached level 20 yet.")] : [];
  const unread = entries.length - careers.length;
  const note = unread > 0 ? [result(`${counted(unread, "save")} could not be read.`)] : [];
  return [heading("Tournament Champions"), ...champions.flatMap(linesFor), ...none, ...note];
}

function byWinnings(one: SavedCareer, other: SavedCareer): number {
  return Math.sign(Number(netWinnings(other) - netWinnings(one)));
}

function linesFor(career: SavedCareer): Line[] {
  const { name, race, class: calling } = career.gladiator;
  return [
    result(`${name}, ${race} ${calling}. ${takingsText(career)}`, { mood: "good" }),
    result(`${capitalised(careerText(career))}.`),
    result(`Gear at level 20: ${tallied(career.championGear ?? []) || "none"}.`),
  ];
}
