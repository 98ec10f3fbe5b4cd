import { omissionField } from "../text/omissions.js";
import type { CheckResult, FileResult } from "./check.js";
import type { ExpectationResult } from "./expectation.js";
import type { Provenance } from "./lab.js";

/** Null stands for an open end, and for a measure that no game had. */
export interface CheckedRange {
  readonly name: string;
  readonly least: number | null;
  readonly most: number | null;
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly ok: boolean;
}

export interface CheckedFile extends Omit<FileResult, "results" | "scenario"> {
  readonly expectations: readonly CheckedRange[];
}

export interface CheckDocument extends Provenance, Pick<CheckResult, "skipped"> {
  readonly ok: boolean;
  readonly files: readonly CheckedFile[];
}

export function checkDocument({ files, skipped, ...provenance }: CheckResult): CheckDocument {
  const ok = !provenance.partial && files.every((file) => file.ok);
  return { ...provenance, ok, files: files.map(checkedFile), skipped };
}

function checkedFile({ file, ok, error, method, results, leftOut }: FileResult): CheckedFile {
  const how = { ...(error && { error }), ...(method && { method }) };
  return { file, ok, ...how, expectations: results.map(checkedRange), ...omissionField(leftOut) };
}

export function checkedRange({ metric, least, most, found, ok }: ExpectationResult): CheckedRange {
  const figures = found ?? { value: null, low: null, high: null };
  return { name: metric.name, least: finite(least), most: finite(most), ...figures, ok };
}

function finite(end: number): number | null {
  return Number.isFinite(end) ? end : null;
}
