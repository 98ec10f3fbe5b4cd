import { art, box, heading, story } from "../../../engine/narration.js";
import { Refusal } from "../../../engine/refusal.js";
import type { OpenSave, Saves } from "../../../engine/saves.js";
import type { Host } from "../../../engine/shell.js";
import { LadderSetup } from "../play/ladder-setup.js";
import { SAVED_CAREER } from "../scenario/saved-career.js";
import { type ArenaScenario, type LadderScenario, MOST_BOUTS } from "../scenario/scenario.js";
import type { SavedCareer } from "../tournament/record.js";
import { Autosaver } from "./autosaver.js";
import { championLines } from "./hall.js";
import { Loading } from "./loading.js";
import { askTerms, termsNotice } from "./terms.js";

export const SAVE_FORMAT = { version: 2, schema: SAVED_CAREER };

const INTRO = [
  heading("Welcome to the arena"),
  art(String.raw`   o==[]::::::::::>   <::::::::::[]==o`),
  story(
    "Ten wins in a row make a level, and level 20 makes a champion. One defeat sends you back to the first challenger. The healers are good and the bookmakers are patient.",
  ),
];

const MAIN_MENU = {
  prompt: "Main menu",
  options: [
    { id: "create", label: "Create New Character" },
    { id: "load", label: "Load Existing Character" },
    { id: "champions", label: "View Tournament Champions" },
    { id: "quit", label: "Quit" },
  ],
};

const UNSAVED_MENU = {
  prompt: "Your latest progress is not saved",
  options: [
    { id: "retry", label: "Try saving again" },
    { id: "drop", label: "Leave without saving" },
  ],
  suggestion: "retry",
};

/** A person gets a whole career, with no limit to speak of, whichever ladder they asked for. */
export async function openArena(host: Host<ArenaScenario>): Promise<void> {
  const { scenario } = host;
  if (scenario.mode === "duel") return void (await host.play(scenario));
  const manner = { log: "blows", onTerminal: host.isTerminal } as const;
  const career = { ...scenario, mode: "career", boutLimit: MOST_BOUTS, ...manner } as const;
  host.show(INTRO);
  await new MainMenu(host, await host.saves(SAVE_FORMAT), career).run();
}

class MainMenu {
  constructor(
    private readonly host: Host<ArenaScenario>,
    private readonly saves: Saves<SavedCareer>,
    private readonly scenario: LadderScenario,
  ) {}

  async run(): Promise<void> {
    for (;;) {
      const id = await this.host.ask(MAIN_MENU);
      if (id === "quit") return;
      await this.follow(id).catch((error: unknown) => this.report(error));
    }
  }

  private async follow(id: string): Promise<void> {
    const { host, scenario } = this;
    if (id === "create") return this.play({ ...scenario, ...(await askTerms(host, scenario)) });
    if (id === "champions") return this.host.show(championLines(this.saves.list()));
    const save = await new Loading(this.host, this.saves).pick();
    if (!save) return;
    host.show(termsNotice(save.data, scenario));
    await this.play({ ...scenario, resume: save.data }, save);
  }

  private async play(scenario: LadderScenario, save?: OpenSave<SavedCareer>): Promise<void> {
    const autosaver = new Autosaver(this.saves, (lines) => this.host.show(lines), save);
    const setup = new LadderSetup(scenario, (career) => autosaver.keep(career));
    const played = this.host.play(scenario, setup).then(() => this.rescue(autosaver));
    await played.finally(() => autosaver.close());
  }

  private async rescue(autosaver: Autosaver): Promise<void> {
    while (autosaver.unsaved && (await this.host.ask(UNSAVED_MENU)) === "retry")
      autosaver.keep(autosaver.unsaved);
  }

  /** A save that is locked, or cannot be opened, leaves the rest of the menu working. */
  private report(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.host.show([box(error.message, { mood: "bad" })]);
  }
}
