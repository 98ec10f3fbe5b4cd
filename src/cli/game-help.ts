import { findGame } from "../api/find-game.js";
import type { Rulebook } from "../engine/rulebook.js";
import { hasChoices, type Setup } from "../engine/setup.js";
import { GAMES } from "../games/registry.js";
import { wrapped } from "../terminal/layout.js";
import { capitalised, listed, sanitize } from "../text/words.js";
import type { CommandSpec } from "./commands.js";
import { BATTLE_FLAGS, PLAY } from "./commands/play.js";

/** What `GAME --help` says: the play command, narrowed to one game. */
export class GameHelp {
  private readonly word: string;
  private readonly setup?: Setup;

  private constructor(
    game: string,
    private readonly rulebook: Rulebook,
  ) {
    const [usual] = Object.values(rulebook.scenarios);
    this.word = game.includes(" ") ? `"${game}"` : game;
    this.setup = usual && rulebook.prepare(usual.scenario);
  }

  static async of(game: string): Promise<GameHelp> {
    return new GameHelp(game, await findGame(game));
  }

  usage(): string {
    return `${this.word} [options]`;
  }

  spec(): CommandSpec {
    const flags = PLAY.flags.filter((flag) => this.takes(flag));
    const play = this.isPlayable() ? [`${this.word} --play`] : [];
    const examples = [this.word, ...play, `simulate ${this.word}`, `scenarios ${this.word}`];
    return { ...PLAY, usage: "blind-warrior", about: this.about(), flags, examples };
  }

  scenarios(width: number): string {
    const entries = Object.entries(this.rulebook.scenarios);
    const rows = entries.flatMap(([name, { about }]) => [
      `  ${sanitize(name)}`,
      ...wrapped(sanitize(about), width - 4).map((row) => `    ${row}`),
    ]);
    return ["", "Scenarios (the first is the default):", ...rows].join("\n");
  }

  private about(): string {
    const { name, description } = this.rulebook;
    const summary = description ?? capitalised(GAMES.get(name)?.about ?? name);
    const endings = `Endings of the default scenario: ${listed(this.setup?.endings ?? [])}.`;
    return [summary, endings].map(sanitize).join("\n\n");
  }

  private takes(flag: string): boolean {
    if (flag === "timed") return this.isPlayable() && this.rulebook.hasClock !== false;
    if (["odds", ...BATTLE_FLAGS].includes(flag)) return this.setup?.solve !== undefined;
    return flag !== "play" || this.isPlayable();
  }

  private isPlayable(): boolean {
    return this.setup !== undefined && hasChoices(this.setup);
  }
}
