import type { Question } from "../../../engine/choice.js";
import { sanitize } from "../../../text/words.js";
import { wrapped } from "../../layout.js";
import { type ParsedAnswer, readAnswer } from "../answers.js";
import type { Canvas, PromptForm } from "./form.js";

/** Free text, with the suggestion shown until something is typed. */
export class TextForm implements PromptForm {
  readonly keys = ["Enter: answer"];
  typed = "";

  constructor(private readonly question: Question) {}

  type(text: string): void {
    this.typed = text;
  }

  submit(): ParsedAnswer {
    return readAnswer(this.question, this.typed);
  }

  draw(field: string, { width, chalk }: Canvas): readonly string[] {
    const suggestion = this.typed === "" ? chalk.dim(sanitize(this.question.suggestion)) : "";
    return wrapped(field + suggestion, width);
  }
}
