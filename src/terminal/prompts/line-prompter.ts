import { type Choice, isMenu, type Option } from "../../engine/choice.js";
import { detail, type Line, result } from "../../engine/narration.js";
import type { Screen } from "../screen.js";
import { labelAndHint, readAnswer } from "./answers.js";
import { LineQueue } from "./line-queue.js";
import type { Prompter } from "./prompter.js";

/** Numbered lines, for screen readers and scripts. */
export class LinePrompter implements Prompter {
  private readonly input = new LineQueue(process.stdin);

  constructor(private readonly screen: Screen) {}

  async ask(choice: Choice, stop: AbortSignal): Promise<string | undefined> {
    this.screen.show([promptLine(choice), ...optionLines(choice)]);
    for (;;) {
      const typed = await this.nextLine(stop);
      if (typed === undefined) return undefined;
      const reading = readAnswer(choice, typed);
      if ("value" in reading) return reading.value;
      this.screen.show([result(reading.objection, { mood: "bad" }), promptLine(choice)]);
    }
  }

  close(): void {
    this.input.close();
  }

  /** A terminal shows what is typed; a script's answer is shown for it. */
  private async nextLine(stop: AbortSignal): Promise<string | undefined> {
    const line = await this.input.next(stop);
    if (line === undefined || process.stdin.isTTY) return line;
    this.screen.show([result(`Answer: ${line.trim().slice(0, 200) || "(empty)"}`)]);
    return line;
  }
}

function promptLine(choice: Choice): Line {
  const options = isMenu(choice) ? choice.options : [];
  const usual = options.find(({ id }) => id === choice.suggestion)?.label ?? choice.suggestion;
  return result(usual === undefined ? choice.prompt : `${choice.prompt} (Enter for ${usual})`);
}

function optionLines(choice: Choice): Line[] {
  return isMenu(choice) ? choice.options.map(optionLine) : [];
}

function optionLine(option: Option, at: number): Line {
  return detail(`${at + 1}. ${labelAndHint(option)}`);
}
