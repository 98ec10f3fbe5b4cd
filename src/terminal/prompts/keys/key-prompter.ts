import { isMenu } from "../../../engine/choice.js";
import { captureKeyboard } from "../../keyboard.js";
import type { Screen } from "../../screen.js";
import type { Prompter, PromptRequest, PromptReply } from "../prompter.js";
import { AnyKey } from "./any-key.js";
import { FormPrompt } from "./form-prompt.js";
import { MenuForm } from "./menu-form.js";
import type { OpenPrompt } from "./open-prompt.js";
import { TextForm } from "./text-form.js";

/** Arrow keys and search, on a terminal. */
export class KeyPrompter implements Prompter {
  readonly isTerminal = true;
  readonly instructions =
    "Move with the arrow keys, or type words to narrow the list, and press Enter. Escape goes back where there is a way back.";

  private readonly keyboard = captureKeyboard();

  constructor(private readonly screen: Screen) {}

  ask(request: PromptRequest): Promise<PromptReply | undefined> {
    const { choice } = request;
    const form = isMenu(choice) ? new MenuForm(choice) : new TextForm(choice);
    return this.show(() => new FormPrompt(request, form, this.screen), request.stop);
  }

  waitForKey(stop: AbortSignal): Promise<PromptReply | undefined> {
    return this.show(() => new AnyKey(this.screen, stop), stop);
  }

  /** After Ctrl-Z and `fg`, the prompt is drawn again under the shell's lines. */
  private async show(open: () => OpenPrompt, stop: AbortSignal): Promise<PromptReply | undefined> {
    if (stop.aborted) return undefined;
    const prompt = open();
    this.keyboard.listen(prompt);
    const reply = await prompt.run().finally(() => this.keyboard.stopListening());
    return prompt.wasSuspended ? this.show(open, stop) : reply;
  }
}
