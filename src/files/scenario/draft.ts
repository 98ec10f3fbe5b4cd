import { refuse } from "../../engine/refusal.js";
import { fromYaml } from "./from-yaml.js";
import { Interpreter } from "./interpreter.js";
import { SourceMap } from "./source-map.js";
import type { ReadContext } from "./format-of.js";
import type { Shape } from "./shape.js";
import { Slot } from "./slot.js";
import { validated } from "./validate.js";
import type { SourceNode } from "./source-node.js";

const MOST_STEPS = 32;

/** A scenario that has been read but not yet checked, so that values can still be set. */
export class Draft {
  private constructor(
    private readonly reading: ReadContext,
    private readonly content: { data: unknown },
    private readonly places: SourceMap,
  ) {}

  static ofData(data: unknown, source: string, reading: ReadContext): Draft {
    return new Draft(reading, { data }, new SourceMap(source));
  }

  static ofWritten(written: SourceNode, source: string, reading: ReadContext): Draft {
    const places = new SourceMap(source);
    const data = new Interpreter(places, reading.warn).read(written, reading.shape, []);
    if (data === undefined) refuse(`${source}: is empty.`);
    return new Draft(reading, { data }, places);
  }

  /** A copy with one value set, or left out if `text` is empty. `place` names the option. */
  with(path: string, text: string, place: string): Draft {
    const draft = this.copy();
    const slot = draft.slotAt(path, place);
    const interpreter = new Interpreter(draft.places, this.reading.warn);
    slot.put(interpreter.read(writtenValue(text, slot.shape, place), slot.shape, slot.path));
    return draft;
  }

  /** Refuses a path that no value could be set at. */
  checkPath(path: string, place: string): void {
    this.copy().slotAt(path, place);
  }

  finish(): unknown {
    return validated(this.reading.schema, this.content.data, this.places);
  }

  /** Through JSON, so that parts which a built-in shares are no longer shared. */
  private copy(): Draft {
    const content = JSON.parse(JSON.stringify(this.content)) as { data: unknown };
    return new Draft(this.reading, content, this.places.copy());
  }

  private slotAt(path: string, place: string): Slot {
    const steps = path.split(".");
    if (steps.length > MOST_STEPS) refuse(`${place}: a path has at most ${MOST_STEPS} steps.`);
    return Slot.root(this.content, this.reading.shape).find(steps, place);
  }
}

/** A list or an entry may be given whole, in YAML's brackets; a list of words with commas alone. */
function writtenValue(text: string, shape: Shape, place: string): SourceNode {
  const isCompound = shape.allows("array") || shape.allows("object");
  if (isCompound && /^\s*[[{]/.test(text)) return fromYaml(text, () => place);
  const isWordList = shape.allows("array") && !shape.allows("string") && text.trim() !== "";
  if (!isWordList) return { place, text };
  return { place, items: text.split(",").map((word) => ({ place, text: word })) };
}
