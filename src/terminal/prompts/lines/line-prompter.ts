import { type Choice, isMenu } from "../../../engine/choice.js";
import { detail, type Line, result } from "../../../engine/narration.js";
import { counted } from "../../../text/words.js";
import type { Screen } from "../../screen.js";
import { LONGEST_ANSWER, readAnswer } from "../answers.js";
import { after, type Timer } from "../clock.js";
import { commandIn } from "../commands.js";
import { describeAnswer, titleAndHint } from "../options.js";
import type { Prompter, PromptRequest, PromptReply } from "../prompter.js";
import { LineQueue } from "./line-queue.js";
import { type AnswerReader, terminalReader } from "./terminal-reader.js";

/** One warning is given when a third of the time is left, but at most 30 seconds before the end. */
const WARNING = { share: 1 / 3, seconds: 30 };

/** This many options of two rows each leave room for the briefing's end in 24 rows. */
const SHORT_LIST = 8;

/** Numbered lines, for screen readers and scripts. */
export class LinePrompter implements Prompter {
  readonly instructions = "Answer with an option's number, or with words that only one option has.";
  readonly isTerminal: boolean;
  private readonly lines: LineQueue;
  private readonly read: AnswerReader;

  constructor(
    private readonly screen: Screen,
    input: NodeJS.ReadStream,
  ) {
    this.isTerminal = Boolean(input.isTTY);
    this.lines = new LineQueue(input);
    this.read = this.isTerminal ? terminalReader() : readAnswer;
  }

  async ask(request: PromptRequest): Promise<PromptReply | undefined> {
    this.screen.show([promptLine(request), ...optionLines(request.choice)]);
    const warning = request.timer && this.warnLater(request.timer);
    return this.nextReply(request).finally(() => clearTimeout(warning));
  }

  async waitForKey(stop: AbortSignal): Promise<PromptReply | undefined> {
    this.screen.show([result("Press Enter to go on.")]);
    const value = await this.lines.next(stop);
    return value === undefined || commandIn(value) === "quit" ? undefined : { value };
  }

  close(): void {
    this.lines.close();
  }

  private async nextReply(request: PromptRequest): Promise<PromptReply | undefined> {
    for (;;) {
      const typed = await this.nextLine(request.stop);
      if (typed === undefined) return undefined;
      const parsed = this.read(request.choice, typed);
      if (!("objection" in parsed)) return parsed;
      this.screen.show([result(parsed.objection, { mood: "bad" }), promptLine(request)]);
    }
  }

  /** Prints a piped answer, because only a terminal echoes its input. */
  private async nextLine(stop: AbortSignal): Promise<string | undefined> {
    const line = await this.lines.next(stop);
    if (line === undefined || this.isTerminal) return line;
    this.screen.show([result(`Answer: ${line.trim().slice(0, LONGEST_ANSWER) || "(empty)"}`)]);
    return line;
  }

  /** A prompt that opens with less time than that states the time itself. */
  private warnLater(timer: Timer): NodeJS.Timeout | undefined {
    const left = Math.ceil(Math.min(timer.limit * WARNING.share, WARNING.seconds));
    const wait = timer.secondsLeft() - left;
    const warn = (): void => this.screen.show([result(`${counted(left, "second")} left.`)]);
    return wait > 0 ? after(wait, warn) : undefined;
  }
}

function promptLine({ choice, timer }: PromptRequest): Line {
  const time = timer ? ` You have ${counted(Math.ceil(timer.secondsLeft()), "second")}.` : "";
  const { prompt, suggestion } = choice;
  if (suggestion === undefined) return result(prompt + time);
  return result(`${prompt}${time} (Enter for ${describeAnswer(choice, suggestion)})`);
}

function optionLines(choice: Choice): Line[] {
  if (!isMenu(choice)) return [];
  const { options, reminder } = choice;
  const footer = reminder && options.length > SHORT_LIST ? [result(reminder)] : [];
  const lines = options.map((option, at) =>
    detail(`${at + 1}. ${titleAndHint(option)}`, { highlights: option.highlights }),
  );
  return [...lines, ...footer];
}
