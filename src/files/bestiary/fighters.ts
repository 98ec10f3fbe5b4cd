import type { DataPath } from "../../engine/format.js";
import { isRecord } from "../../engine/record.js";
import type { Shape } from "../scenario/shape.js";

type Change = (fighter: unknown, path: DataPath) => unknown;

/** A copy of a scenario's data, changed at each place where the format has the key `from`. */
export function mapFighters(scenario: unknown, format: Shape, change: Change): unknown {
  const walk = (data: unknown, shape: Shape, path: DataPath): unknown => {
    if (Array.isArray(data)) return data.map((item, at) => walk(item, shape.item(), [...path, at]));
    if (shape.keys().includes("from")) return change(data, path);
    if (!isRecord(data)) return data;
    const inner = (key: string): unknown => walk(data[key], shape.field(key), [...path, key]);
    return Object.fromEntries(Object.keys(data).map((key) => [key, inner(key)]));
  };
  return walk(scenario, format, []);
}
