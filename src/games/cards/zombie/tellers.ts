import { detail, type EventFormatters } from "../../../engine/narration.js";
import { nameOf } from "../classic/table/places.js";
import { type Closings, introduced } from "../classic/telling/tellers.js";
import type { ZombieEvent } from "./events.js";

export const ZOMBIE_TELLERS: EventFormatters<ZombieEvent> = {
  "creeper-placed": ({ player, card, text }) => [
    detail(`${nameOf(player)} turns up ${introduced(card, "creeper", text)}`),
  ],
  "creeper-killed": ({ player, card, owner }) => [
    detail(
      `${nameOf(player)} kills ${card}${owner === player ? "" : `, in front of ${nameOf(owner)}`}.`,
    ),
  ],
  "boss-changed": ({ player }) => [detail(`${nameOf(player)} is now the Boss.`)],
};

export const ZOMBIE_CLOSINGS: Closings = {
  "zombies-win": ({ goal }) => `${goal}: the dead take the city, and everyone loses.`,
  "zombie-boss": ({ goal, winner }) =>
    `${goal}: the dead take the city. ${nameOf(winner)} is their Boss, and wins.`,
};
