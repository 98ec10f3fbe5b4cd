import * as z from "zod";
import { refuse } from "../../engine/refusal.js";
import type { SaveFormat } from "../../engine/saves.js";
import { parsedJson } from "../json.js";
import { complaint } from "../scenario/complaints.js";

const MARK = "blind-warrior-save";
const LONGEST_CAUSE = 200;

/** Wraps a game's data in JSON that says what it is, and unwraps it again. */
export class Envelope<Data> {
  private readonly header: z.ZodType<{ version: number }>;
  private readonly body: z.ZodType<{ data: Data }>;

  constructor(
    private readonly game: string,
    private readonly format: SaveFormat<Data>,
  ) {
    this.header = headerOf(game);
    this.body = z.object({ data: format.schema });
  }

  wrap(data: Data): string {
    const contents = { format: MARK, game: this.game, version: this.format.version, data };
    return `${JSON.stringify(contents, null, 2)}\n`;
  }

  /** Throws a Refusal that opens with `file`. */
  unwrap(text: string, file: string): Data {
    const contents = parsedJson(text, file);
    const { version } = checked(this.header, contents, file);
    if (version > this.format.version) refuse(this.tooNew(version, file));
    return checked(this.body, contents, file).data;
  }

  private tooNew(version: number, file: string): string {
    const versions = `it is version ${version}, and this release reads up to ${this.format.version}`;
    return `${file} was saved by a newer Blind Warrior: ${versions}. Update the game to load it.`;
  }
}

function headerOf(game: string): z.ZodType<{ version: number }> {
  return z.object({ format: z.literal(MARK), game: z.literal(game), version: z.int().min(1) });
}

function checked<Value>(schema: z.ZodType<Value>, contents: unknown, file: string): Value {
  const verdict = schema.safeParse(contents, { error: complaint });
  if (verdict.success) return verdict.data;
  const [{ path, message }] = verdict.error.issues as [z.core.$ZodIssue];
  const cause = `${z.core.toDotPath(path) || "the top level"}: ${message}`;
  return refuse(`${file} is damaged at ${cause.slice(0, LONGEST_CAUSE)}.`);
}
