import { type Line, story } from "../../../engine/narration.js";
import { listed } from "../../../text/words.js";
import type { Clue, Sighting } from "../clues.js";
import type { Notes } from "../events.js";
import { PLACES, WAYS } from "../map.js";
import { type Find, lyingAt, type ThingName } from "../investigator.js";
import { foundAt, type SuspectName, SUSPECTS } from "../suspects.js";
import { CAST, PURPOSES, SIGNS } from "./phrases.js";

/** Each name has a space on both sides, which `drawMap` may replace with a marker. */
const MAP = [
  " Library -- Temple -- Garden ",
  "    |         |         |    ",
  "  Forge --- Plaza --- Baths  ",
  "              |              ",
  "           Harbour           ",
].join("\n");

/** All that the player knows, for when they read their notes. */
export function notebook({ inquiry, finds }: Notes): Line[] {
  const suspects = inquiry.solved ? [] : inquiry.suspects.map(portrait);
  const clues = inquiry.heard.map(({ witness, clue }) => `From ${witness}: ${wording(clue)}`);
  const heard = clues.length > 0 ? clues : ["You have heard no clue yet."];
  const pages = [...heard, ...suspects, finds.map(whereabouts).join(" "), ways()];
  return pages.filter(Boolean).map((text) => story(text));
}

/** Lists each route only once, so that the clues above still fit on a small screen. */
function ways(): string {
  const routes = PLACES.flatMap((place, at) => {
    const onward = WAYS[place].filter((next) => PLACES.indexOf(next) > at);
    return onward.length > 0 ? `${place} to ${listed(onward)}` : [];
  });
  return `The ways, there and back: ${routes.join("; ")}.`;
}

/** Describes the current place and the inventory, before each turn. */
export function surroundings({ place, inquiry, finds, inventory }: Notes): Line[] {
  const company = foundAt(place, inquiry.suspects).map((name) => `${titled(name)} is here.`);
  const things = lyingAt(place, finds).map((thing) => `You see ${described(thing)}.`);
  const key = finds.filter((find) => find.thing === "key" && find.place !== place);
  const here = [`You are at the ${place}.`, ...company, ...things, ...key.map(whereabouts)];
  const carried = `Inventory: ${listed(inventory.map(described))}.`;
  return [story(here.join(" ")), ...(inventory.length > 0 ? [story(carried)] : [])];
}

/** Brackets mark the player, and stars the key. */
export function drawMap({ place, finds }: Notes): string {
  const key = finds.find(({ thing }) => thing === "key")?.place;
  const withPlayer = MAP.replace(` ${place} `, `[${place}]`);
  const withKey = key ? withPlayer.replace(` ${key} `, `*${key}*`) : withPlayer;
  return withKey.replace(/ +$/gm, "");
}

export function portrait(name: SuspectName): string {
  const { place, marks } = SUSPECTS[name];
  return `${titled(name)}, at the ${place}, ${listed(marks.map((mark) => SIGNS[mark].borne))}.`;
}

export function wording(clue: Clue): string {
  if ("cleared" in clue) return `${clue.cleared} was nowhere near the gates.`;
  return `The traitor ${signOf(clue)}.`;
}

export function signOf({ mark, borne }: Sighting): string {
  return SIGNS[mark][borne ? "borne" : "lacked"];
}

function titled(name: SuspectName): string {
  return `${name} the ${CAST[name].trade}`;
}

function described(thing: ThingName): string {
  return `the ${thing} that ${PURPOSES[thing]}`;
}

function whereabouts({ thing, place }: Find): string {
  return `The ${thing} lies at the ${place}.`;
}
