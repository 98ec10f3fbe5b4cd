import type { Line } from "../../../engine/line.js";
import { box, result, story } from "../../../engine/narration.js";
import { refusalOf } from "../../../engine/refusal.js";
import type { OpenSave, Saves } from "../../../engine/saves.js";
import type { SavedCareer } from "../tournament/record.js";

const OUTLOOK = "Any earlier save is safe. You can play on: saving is tried again at every step.";

const SAVED = result("Saved. To go on, pick Load Existing Character. The main menu opens with:", {
  command: ["arena", "--play"],
});

/** Writes one character's checkpoints. A write that fails is reported, and play goes on. */
export class Autosaver {
  /** The latest checkpoint, for as long as it is not on the disk. */
  unsaved: SavedCareer | undefined;

  constructor(
    private readonly saves: Saves<SavedCareer>,
    private readonly show: (lines: readonly Line[]) => void,
    private save?: OpenSave<SavedCareer>,
  ) {}

  keep(career: SavedCareer): void {
    const wasFailing = this.unsaved !== undefined;
    const problem = refusalOf(() => this.write(career));
    this.unsaved = problem === undefined ? undefined : career;
    if (problem !== undefined && !wasFailing)
      this.show([box(`Not saved. ${problem}`, { mood: "bad" }), story(OUTLOOK)]);
    if (problem === undefined && wasFailing)
      this.show([box("Saving works again. Nothing was lost.")]);
  }

  /** Says how to go on, if all is saved. */
  close(): void {
    this.save?.close();
    if (this.save && !this.unsaved) this.show([SAVED]);
  }

  private write(career: SavedCareer): void {
    if (this.save) this.save.write(career);
    else this.save = this.saves.create(career.gladiator.name, career);
  }
}
