import type { Emit } from "../../engine/events.js";
import type { Random } from "../../engine/dice/random.js";
import type { Notes, TraitorEvent } from "./events.js";
import { Meter } from "./meter.js";
import { Mystery } from "./mystery.js";
import { Player } from "./player.js";
import type { Scenario } from "./scenario.js";

/** All that an action may touch. */
export interface World {
  readonly player: Player;
  readonly mystery: Mystery;
  readonly health: Meter;
  readonly countdown: Meter;
  readonly random: Random;
  readonly emit: Emit<TraitorEvent>;
}

export function newWorld(scenario: Scenario, random: Random, emit: Emit<TraitorEvent>): World {
  const health = new Meter(scenario.health);
  const countdown = new Meter(scenario.countdown);
  return { player: new Player(), mystery: new Mystery(random), health, countdown, random, emit };
}

/** The part of the world that the player may know. */
export function notesOn({ player, mystery, health, countdown }: World): Notes {
  const { place, inventory, finds } = player;
  const inquiry = mystery.progress();
  return { place, inventory, finds, inquiry, health: health.left, countdown: countdown.left };
}
