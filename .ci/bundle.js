import { build } from "esbuild";

/** Node takes longer to open sixty small modules than to play a battle, so they are bundled. */
export function bundle(outdir) {
  return build({
    entryPoints: { main: "src/main.ts", index: "src/index.ts", worker: "src/cli/worker.ts" },
    outdir,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "warning",
  });
}
