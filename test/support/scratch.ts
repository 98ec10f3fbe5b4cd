import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder for all the files that tests write, removed after the run. */
export default function scratch() {
  // No test uses the network, and extra certificates triple the time that Node takes to start.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const folder = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), "blind-warrior-")));
  return () => rmSync(folder, { recursive: true });
}
