import type { Interruption } from "../terminal/interruption.js";
import { Person } from "../terminal/prompts/person.js";
import type { Prompter } from "../terminal/prompts/prompter.js";
import type { Reporter } from "../terminal/reporter.js";
import type { Screen } from "../terminal/screen.js";
import type { Flags } from "./flags.js";
import { screenFor } from "./reporter-for.js";

export async function personFor(
  flags: Flags,
  reporter: Reporter,
  interruption: Interruption,
): Promise<Person> {
  const prompter = await prompterFor(screenFor(flags), interruption);
  const clock = flags.timed && { seconds: flags.timed === true ? undefined : flags.timed };
  return new Person(prompter, reporter, interruption.signal, clock || undefined);
}

async function prompterFor(screen: Screen, interruption: Interruption): Promise<Prompter> {
  if (screen.isLive() && process.stdin.isTTY) {
    const { ClackPrompter } = await import("../terminal/prompts/clack-prompter.js");
    return new ClackPrompter(screen.stream, interruption);
  }
  const { LinePrompter } = await import("../terminal/prompts/line-prompter.js");
  return new LinePrompter(screen);
}
