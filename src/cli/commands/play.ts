import { type Line, result } from "../../engine/narration.js";
import { refuse } from "../../engine/refusal.js";
import { hasChoices, type Rulebook } from "../../engine/rulebook.js";
import { Seed } from "../../engine/seed.js";
import { Interruption } from "../../terminal/interruption.js";
import type { Reporter } from "../../terminal/reporter.js";
import { warn } from "../errors.js";
import { findGame } from "../find-game.js";
import { findScenario } from "../find-scenario.js";
import { type Flags, wordsFor } from "../flags.js";
import { reporterFor } from "../reporter-for.js";
import { Sitting } from "../sitting.js";
import { seedText } from "../values.js";

export default async function play([game]: string[], flags: Flags): Promise<void> {
  const rulebook = await findGame(game);
  const scenario = await findScenario(rulebook, { ...flags, warn });
  if (flags.timed && !flags.play) refuse("--timed is for a person who plays: add --play.");
  if (flags.play && !hasChoices(rulebook.prepare(scenario))) refuse(noChoices(rulebook));
  await new PlayCommand(rulebook, game, flags).run(scenario);
}

function noChoices({ name }: Rulebook): string {
  return `--play: the game ${name} has no choices to make. It plays itself.`;
}

class PlayCommand {
  private readonly interruption = new Interruption();
  private readonly seed: Seed;
  private readonly reporter: Reporter;
  private readonly sitting: Sitting;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly game: string | undefined,
    private readonly flags: Flags,
  ) {
    this.seed = new Seed(seedText(flags.seed));
    this.reporter = reporterFor(rulebook, flags, this.interruption.signal);
    this.sitting = new Sitting(rulebook, this.seed, flags.run ?? 0, this.reporter);
  }

  async run(scenario: unknown): Promise<void> {
    const record = await this.recorder();
    await (this.flags.play ? this.seatPerson(scenario) : this.sitting.play(scenario));
    try {
      // The recording comes first, because showing takes time and may be cut short.
      await record?.();
    } finally {
      await this.finish();
    }
  }

  private async seatPerson(scenario: unknown): Promise<void> {
    const { personFor } = await import("../person-for.js");
    const { PersonsHost } = await import("../host.js");
    const person = await personFor(this.flags, this.reporter, this.interruption);
    const host = new PersonsHost(this.rulebook, scenario, this.sitting, person);
    await host.open().finally(() => person.leave());
  }

  private async recorder(): Promise<(() => Promise<void>) | undefined> {
    const { record, scenario } = this.flags;
    if (record === undefined) return undefined;
    const { checkOutputs } = await import("../../files/disk.js");
    checkOutputs([record], [this.game, scenario]);
    const recording = { game: this.rulebook.name, seed: this.seed.text, games: this.sitting.games };
    return async () => (await import("../../files/recording.js")).writeRecording(record, recording);
  }

  private finish(): Promise<void> {
    this.reporter.remark([farewell(this.game, this.seed.text, this.flags)]);
    return this.reporter.drain();
  }
}

function farewell(game: string | undefined, seed: string, flags: Flags): Line {
  const { run, play } = flags;
  const which = ["--seed", seed, ...(run ? ["--run", String(run)] : [])];
  const command = [...wordsFor(game, flags), ...which, ...playWords(flags)];
  return result(`Seed: ${seed}. To ${play ? "play" : "see"} this game again:`, { command });
}

function playWords({ play, timed }: Flags): string[] {
  const clock = timed === true ? ["--timed"] : timed ? ["--timed", String(timed)] : [];
  return play ? ["--play", ...clock] : [];
}
