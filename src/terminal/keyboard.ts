import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { isInForeground } from "./foreground.js";

/** Milliseconds to tell Escape from the start of an arrow key's code. */
const ESCAPE_WAIT = 50;
const CTRL_D: Key = { name: "d", ctrl: true };

export interface KeyListener {
  press(text: string | undefined, key: Key): void;
  /** Called just before Ctrl-Z gives the terminal to the shell. */
  suspend(): void;
}

let keyboard: Keyboard | undefined;

/** The one Keyboard, which holds the terminal from the first call until the process exits. */
export function captureKeyboard(): Keyboard {
  return (keyboard ??= new Keyboard());
}

/**
 * Takes every key from the terminal, so that none is echoed or left for the shell. A key that
 * nobody listens for is dropped. The terminal sends no signals in this raw mode, so Ctrl-C and
 * Ctrl-Z are handled here.
 */
class Keyboard {
  private readonly input = process.stdin;
  private listener?: KeyListener;

  constructor() {
    const settings = createInterface({ input: new PassThrough(), escapeCodeTimeout: ESCAPE_WAIT });
    emitKeypressEvents(this.input.pause().unref(), settings);
    this.input.on("keypress", (text: string | undefined, key: Key) => this.press(text, key));
    for (const gone of ["end", "error"]) this.input.on(gone, () => this.press(undefined, CTRL_D));
    process.on("SIGCONT", () => this.captureInForeground()).on("exit", () => this.release());
    this.captureInForeground();
  }

  /** In the background, the system stops the process here until `fg`, as with any prompt. */
  listen(listener: KeyListener): void {
    this.listener = listener;
    this.input.ref();
    this.capture();
  }

  stopListening(): void {
    this.listener = undefined;
    this.input.unref();
  }

  private press(text: string | undefined, key: Key): void {
    if (key.ctrl && key.name === "c") interrupt();
    else if (key.ctrl && key.name === "z") this.suspend();
    else this.listener?.press(text, key);
  }

  /** Stops the whole process group: unless npm stops too, the shell keeps waiting. */
  private suspend(): void {
    if (process.platform === "win32") return;
    this.listener?.suspend();
    this.release();
    process.kill(0, "SIGTSTP");
    // Reached after `fg` or `bg`, or at once where the shell has no job control.
    this.captureInForeground();
  }

  private captureInForeground(): void {
    if (!isInForeground()) return;
    // Node skips `setRawMode` if it thinks that the mode is set, but the shell may have changed it.
    this.release();
    this.capture();
  }

  private capture(): void {
    this.input.setRawMode(true).resume();
  }

  private release(): void {
    if (this.input.isRaw) this.input.setRawMode(false).pause();
  }
}

/** Emits the event directly, because on Windows a real signal would skip the listeners. */
function interrupt(): void {
  if (!process.emit("SIGINT", "SIGINT")) process.kill(process.pid, "SIGINT");
}
