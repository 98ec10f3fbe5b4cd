import { detail } from "../../../../engine/narration.js";
import { CLASSIC_WORDING, introduced, step } from "../../classic/narration/classic-wording.js";
import type { CardWording } from "../../classic/narration/wording.js";
import type { ClassicEvent } from "../../classic/table/events.js";
import type { ZombieEvent } from "../events.js";

export const ZOMBIE_WORDING: CardWording<ClassicEvent | ZombieEvent> = {
  formatters: {
    ...CLASSIC_WORDING.formatters,
    "creeper-placed": ({ player, card, text }, voice) => [
      detail(`${voice.does(player, "turn")} up ${introduced({ card, kind: "creeper", text })}`),
    ],
    "creeper-killed": ({ player, card, owner }, voice) => {
      const where = owner === player ? "" : `, in front of ${voice.name(owner)}`;
      return step(`${voice.does(player, "kill")} ${card}${where}`);
    },
    "boss-changed": ({ player }, voice) => step(`${voice.does(player, "are")} now the Boss`),
  },
  endings: {
    ...CLASSIC_WORDING.endings,
    "zombies-win": ({ goal }) => `${goal} is met: the dead take the city, and everyone loses.`,
    "zombie-boss": ({ goal, winner }, voice) => {
      const boss = `${voice.does(winner, "are")} their Boss, and ${voice.verb(winner, "win")}.`;
      return `${goal} is met: the dead take the city. ${boss}`;
    },
  },
  kinds: {
    ...CLASSIC_WORDING.kinds,
    creeper: {
      colour: "red",
      lesson: "A Creeper lands in front of whoever draws it, and can spoil a win.",
    },
    ungoal: {
      colour: "blue",
      lesson: "An Ungoal takes the Goal's place. If it is met, everyone loses.",
    },
  },
};
