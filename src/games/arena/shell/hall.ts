import { heading, type Line, result } from "../../../engine/narration.js";
import type { SaveEntry } from "../../../engine/saves.js";
import { counted } from "../../../text/words.js";
import { tallied } from "../narration/phrases.js";
import { inCoins } from "../store/money.js";
import type { SavedCareer } from "../tournament/record.js";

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
  return Math.sign(Number(BigInt(other.winnings) - BigInt(one.winnings)));
}

function linesFor({ gladiator, winnings, championGear = [] }: SavedCareer): Line[] {
  const { name, race, class: calling } = gladiator;
  return [
    result(`${name}, ${race} ${calling}. Won by wagers: ${inCoins(winnings)}.`, { mood: "good" }),
    result(`Gear at level 20: ${tallied(championGear) || "none"}.`),
  ];
}
