import type { DataPath } from "../../../../engine/format.js";

/** What is wrong or doubtful in a scenario, and where. */
export interface ScenarioFlaw {
  readonly path: DataPath;
  readonly message: string;
}

export function flawIf(isSo: unknown, path: DataPath, message: string): ScenarioFlaw[] {
  return isSo ? [{ path, message }] : [];
}
