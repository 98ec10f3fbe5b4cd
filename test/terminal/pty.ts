import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { folderWith, launch, MAIN } from "../support/command.js";

export const KEYS = {
  enter: "\r",
  down: "\x1B[B",
  up: "\x1B[A",
  escape: "\x1B",
  ctrlC: "\x03",
  ctrlD: "\x04",
  ctrlZ: "\x1A",
};

/** util-linux's `script` makes the pseudo-terminal. Other systems spell its options differently. */
export const HAS_PTY = process.platform === "linux";

/** An interactive shell on a pseudo-terminal, and the screen that a person would see there. */
export class Pty {
  readonly cwd = folderWith();
  private readonly screen;
  private readonly shell;

  constructor({ columns = 80, rows = 24 } = {}) {
    const size = { cols: columns || 80, rows: rows || 24 };
    this.screen = new xterm.Terminal({ ...size, allowProposedApi: true });
    const start = `stty cols ${columns} rows ${rows}; PS1='$ ' exec bash --norc --noediting -i`;
    const env = { TERM: "xterm", SHELL: "/bin/sh", HISTFILE: "", NODE: process.execPath, MAIN };
    this.shell = launch("script", ["-qec", start, "/dev/null"], { cwd: this.cwd, env });
    this.shell.child.stdout.on("data", (text) => this.screen.write(text));
    onTestFinished(() => void this.shell.child.kill("SIGKILL"));
  }

  /** Starts the command at the shell's prompt. `line` puts it into a longer command line. */
  async run(words, line = (command) => command) {
    await this.until(/\$$/);
    this.type(`${line(`"$NODE" "$MAIN" ${words}`)}\r`);
    await this.until(/^\$ \S/);
    return this;
  }

  type(keys) {
    this.shell.type(keys);
  }

  /** Everything shown so far, the rows that have scrolled away included. */
  text(from = 0) {
    const buffer = this.screen.buffer.active;
    const rows = Array.from({ length: buffer.length }, (_, at) => buffer.getLine(at));
    const texts = rows.slice(from).map((row) => row.translateToString(true).trimEnd());
    return texts.join("\n").trimEnd();
  }

  visible() {
    return this.text(this.screen.buffer.active.baseY);
  }

  async until(pattern) {
    const shown = () => {
      if (pattern.test(this.text())) return this.text();
      throw new Error(`No ${pattern} in:\n${this.text()}`);
    };
    return vi.waitFor(shown, { timeout: 30_000, interval: 10 });
  }

  /** Waits for a prompt that is open at the end of the screen. */
  prompt(question) {
    return this.until(new RegExp(`◆ +${question}[^◆◇$]*└.*$`));
  }

  /** The exit status, once the shell is back and the terminal echoes and edits lines again. */
  async status() {
    await this.until(/\$$/);
    this.type("echo status $?; stty -a | grep -o ' icanon.* echo '\r");
    return Number(/status (\d+)\n icanon/.exec(await this.until(/status \d+\n icanon/))[1]);
  }
}
