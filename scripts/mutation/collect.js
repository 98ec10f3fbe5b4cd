import { createRequire } from "node:module";
import { expect } from "vitest";

const require = createRequire(import.meta.url);

/** Loads the bundle, and gives its tests as `{ id, name, run }`. */
export function collectTests(load) {
  const tests = [];
  const describe = withEach((_name, body) => body());
  const it = withEach((name, run) => tests.push({ id: String(tests.length), name, run }));
  load((id) => (id === "vitest" ? { describe, it, expect } : require(id)));
  return tests;
}

function withEach(declare) {
  const each = (rows) => (name, body) => {
    for (const row of rows) declare(name, () => (Array.isArray(row) ? body(...row) : body(row)));
  };
  return Object.assign(declare, { each });
}
