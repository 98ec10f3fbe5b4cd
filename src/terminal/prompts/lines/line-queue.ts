import { EventEmitter, once } from "node:events";
import { createInterface, type Interface } from "node:readline";

/** Lines of input, kept until they are asked for: a pipe delivers many at once. */
export class LineQueue {
  private readonly lines: string[] = [];
  private readonly news = new EventEmitter();
  private readonly reader: Interface;
  private hasEnded = false;

  constructor(private readonly input: NodeJS.ReadStream) {
    this.reader = createInterface({ input, terminal: false, crlfDelay: Infinity });
    this.reader.on("line", (line) => this.add(line));
    this.reader.on("close", () => this.end());
    this.reader.on("error", () => this.end());
  }

  /** Undefined when the input has ended or `stop` has fired. A cancelled call loses no line. */
  async next(stop: AbortSignal): Promise<string | undefined> {
    while (this.lines.length === 0 && !this.hasEnded && !stop.aborted) {
      this.reader.resume();
      await once(this.news, "news", { signal: stop }).catch(() => null);
    }
    return stop.aborted ? undefined : this.lines.shift();
  }

  close(): void {
    this.reader.close();
    this.input.destroy();
  }

  private add(line: string): void {
    this.lines.push(line);
    // An endless pipe must not fill the memory.
    this.reader.pause();
    this.news.emit("news");
  }

  private end(): void {
    this.hasEnded = true;
    this.news.emit("news");
  }
}
