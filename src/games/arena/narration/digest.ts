import type { Line } from "../../../engine/line.js";
import { heading, type Narrator, story } from "../../../engine/narration.js";
import { counted, grouped } from "../../../text/words.js";
import { copperIn } from "../gear/money.js";
import type { ArenaChoice } from "../screens/choices.js";
import { type AnyArenaEvent, ArenaNarrator } from "./narrator.js";

type Started = Extract<AnyArenaEvent, { type: "bout-started" }>;
type Ended = Extract<AnyArenaEvent, { type: "bout-ended" }>;

const MILESTONES: readonly AnyArenaEvent["type"][] = [
  "started",
  "gladiator-made",
  "gladiator-returned",
  "level-gained",
  "crowned",
  "game-over",
];
const VERBS = { won: "Beats", lost: "Loses to", draw: "Draws with" };

/** Tells a career in a line a bout, with its milestones as the full narrator tells them. */
export class Digest implements Narrator<AnyArenaEvent, ArenaChoice> {
  private readonly full = new ArenaNarrator("career");
  private opening: Started | undefined;

  narrate(event: AnyArenaEvent): readonly Line[] {
    if (event.type === "bout-started") this.opening = event;
    if (event.type === "bout-ended" && this.opening) return [boutLine(this.opening, event)];
    if (event.type === "ladder-drawn") return [heading(`The level ${event.level} tournament`)];
    return MILESTONES.includes(event.type) ? this.full.narrate(event) : [];
  }
}

function boutLine({ challenger, rung }: Started, { verdict, rounds, purse }: Ended): Line {
  const foe = `${challenger.name}, ${challenger.race} ${challenger.class}`;
  const gold = `${grouped(BigInt(purse) / BigInt(copperIn(1)))} gold`;
  const text = `${rung}. ${VERBS[verdict]} ${foe}, in ${counted(rounds, "round")}. Purse: ${gold}.`;
  return verdict === "lost" ? story(text, { mood: "bad" }) : story(text);
}
