import type { DataPath, FormatWarning } from "../../../../engine/format.js";

/** What is wrong or doubtful in a scenario, and where. */
export type Flaw = FormatWarning;

export function flawIf(isSo: unknown, path: DataPath, message: string): Flaw[] {
  return isSo ? [{ path, message }] : [];
}
