import { isAbsolute } from "node:path";
import { build } from "rolldown";
import { notices } from "./notices.js";

// These, with all that they import, are what a plain battle loads.
const START_UP =
  /src[\\/](cli[\\/](commands[\\/]play|commands|npm|exit)|api[\\/]modules[\\/]stall)\.ts$/;
const START_UP_LIBRARIES = /^(commander|chalk|seedrandom|#|node:process$)/;

const isOurs = (name, importer) => !importer || name.startsWith(".") || isAbsolute(name);

// Importing `process`, as chalk does, reads all of its properties and so opens standard input.
const globalProcess = {
  name: "global-process",
  resolveId: (name, _, { kind }) =>
    name === "node:process" && kind === "import-statement" ? "\0process" : null,
  load: (id) => (id === "\0process" ? "export default globalThis.process;" : null),
};

// commander loads `child_process` only to spawn subcommands, and we have none of that kind.
const lazySpawn = {
  name: "lazy-spawn",
  transform: {
    filter: { id: /commander[\\/]lib[\\/]command\.js$/ },
    handler: (code) =>
      code.replace(/require\('node:child_process'\)/, "{ get spawn() { return $&.spawn; } }"),
  },
};

/** Node takes longer to open forty small modules than to play a battle, so they become one. */
export async function bundle(dir) {
  await build({
    input: {
      main: "src/main.ts",
      index: "src/index.ts",
      engine: "src/engine.ts",
      battle: "src/battle.ts",
      "lab-worker": "src/api/lab-worker.ts",
      "game-worker": "src/cli/streaming/game-worker.ts",
      "module-hooks": "src/api/modules/module-hooks.ts",
    },
    external: (name, importer, isResolved) =>
      !isResolved && !isOurs(name, importer) && !START_UP_LIBRARIES.test(name),
    plugins: [globalProcess, lazySpawn, notices],
    platform: "node",
    checks: { ineffectiveDynamicImport: false },
    tsconfig: "tsconfig.json",
    output: {
      dir,
      comments: { legal: true, annotation: false, jsdoc: false },
      codeSplitting: { groups: [{ name: "start-up", test: START_UP }] },
    },
  });
}
