import { omissionField } from "../text/omissions.js";
import type { CheckResult, FileResult } from "./check.js";
import { type CheckedRange, checkedRange } from "./expectation.js";
import type { Provenance } from "./lab.js";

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
