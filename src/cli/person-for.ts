import type { Rulebook } from "../engine/rulebook.js";
import { Clock } from "../terminal/prompts/clock.js";
import { Person, type PersonsView } from "../terminal/prompts/person.js";
import type { Prompter } from "../terminal/prompts/prompter.js";
import type { Screen } from "../terminal/screen.js";
import { warn } from "./errors.js";
import type { Flags } from "./flags.js";
import { screenFor } from "./reporter-for.js";

export async function personFor(
  flags: Flags,
  view: Omit<PersonsView, "screen">,
  clock?: Clock,
): Promise<Person> {
  const screen = screenFor(flags);
  return new Person(await prompterFor(screen), { ...view, screen }, clock);
}

export function clockFor({ name, hasClock }: Rulebook, { timed }: Flags): Clock | undefined {
  if (!timed) return undefined;
  if (hasClock === false) warn(`the game ${name} has no clock, so --timed changes nothing.`);
  return new Clock(timed === true ? undefined : timed);
}

/** Warns if `--timed` had no effect. Needed only for a rulebook that does not set `hasClock`. */
export function reportIdleClock({ name, hasClock }: Rulebook, clock: Clock): void {
  if (hasClock !== undefined || clock.wasUsed()) return;
  warn(`--timed changed nothing: the game ${name} asked no choice that has a clock.`);
}

async function prompterFor(screen: Screen): Promise<Prompter> {
  if (screen.isLive() && process.stdin.isTTY) {
    const { KeyPrompter } = await import("../terminal/prompts/keys/key-prompter.js");
    return new KeyPrompter(screen);
  }
  const { LinePrompter } = await import("../terminal/prompts/lines/line-prompter.js");
  return new LinePrompter(screen, process.stdin);
}
