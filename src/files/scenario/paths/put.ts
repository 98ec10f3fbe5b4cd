import type { DataPath } from "../../../engine/format.js";
import { isRecord } from "../../../engine/record.js";

/** A copy of `data` with `value` at the path; undefined leaves it out. The rest is shared. */
export function withValueAt(data: unknown, [key, ...rest]: DataPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(data) && typeof key === "number")
    return data.with(key, withValueAt(data[key], rest, value));
  const mapping: Record<PropertyKey, unknown> = isRecord(data) ? data : {};
  return { ...mapping, [key]: withValueAt(mapping[key], rest, value) };
}

export function valueAt(data: unknown, path: DataPath): unknown {
  return path.reduce<unknown>((held, key) => Reflect.get(Object(held) as object, key), data);
}
