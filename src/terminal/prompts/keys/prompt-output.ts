import { Writable } from "node:stream";
import type { Screen } from "../../screen.js";

/** The screen as clack sees it: a stream that always has a size, even where the terminal says 0. */
export class PromptOutput extends Writable {
  constructor(private readonly screen: Screen) {
    super({ decodeStrings: false });
  }

  get columns(): number {
    return this.screen.columns();
  }

  get rows(): number {
    return this.screen.rows();
  }

  /** clack draws its prompt again on this event. */
  redraw(): void {
    this.emit("resize");
  }

  override _write(text: string, _encoding: string, done: () => void): void {
    this.screen.write(text);
    done();
  }
}
