import { isAbsolute } from "node:path";
import { build } from "rolldown";

// These, with all that they import, are what a plain battle loads.
const START_UP = /src[\\/](cli[\\/](commands[\\/]play|npm)|games[\\/]battle[\\/]rulebook)\.ts$/;

/** Node takes longer to open forty small modules than to play a battle, so they become one. */
export function bundle(dir) {
  return build({
    input: { main: "src/main.ts", index: "src/index.ts", worker: "src/cli/worker.ts" },
    external: (name, importer) => Boolean(importer) && !name.startsWith(".") && !isAbsolute(name),
    platform: "node",
    checks: { ineffectiveDynamicImport: false },
    tsconfig: "tsconfig.json",
    output: { dir, codeSplitting: { groups: [{ name: "start-up", test: START_UP }] } },
  });
}
