// Stryker's own runner for Vitest starts a thread and loads everything for each mutant, which
// takes far longer than these tests do. This one keeps them loaded.
import { performance } from "node:perf_hooks";
import { bundleTests } from "./bundle.js";
import { collectTests } from "./collect.js";

/** What the mutated source reads and writes. */
const stryker = (globalThis.__stryker__ ??= {});

const PASSED = 0;
const FAILED = 1;

class InProcessRunner {
  /** Tests that have just killed a mutant go first, since the next mutant is its neighbour. */
  killers = [];

  capabilities() {
    return { reloadEnvironment: true };
  }

  /** The dry run is made here, because a runner that replaces a hung one needs its counts too. */
  async init() {
    this.load = await bundleTests();
    this.results = [];
    for (const test of collectTests(this.load)) this.results.push(await covering(test));
    stryker.currentTestId = undefined;
    this.hitsByTest = stryker.mutantCoverage.perTest;
  }

  async dryRun() {
    return { status: "complete", tests: this.results, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant: { id }, mutantActivation, reloadEnvironment, testFilter }) {
    Object.assign(stryker, {
      activeMutant: mutantActivation === "static" ? id : undefined,
      ...hitLimitFor(0),
    });
    const failure = await failureOf(() => {
      if (reloadEnvironment || !this.tests) this.tests = collectTests(this.load);
    });
    stryker.activeMutant = id;
    return failure ? killed([], failure) : this.firstFailure(id, testFilter);
  }

  async firstFailure(mutant, ids = this.tests.map(({ id }) => id)) {
    const wanted = new Set(ids);
    for (const id of new Set([...this.killers.filter((id) => wanted.has(id)), ...ids])) {
      Object.assign(stryker, hitLimitFor(this.hitsByTest[id]?.[mutant] ?? 0));
      const failure = await failureOf(this.tests[id].run);
      if (!failure) continue;
      this.killers = [...new Set([id, ...this.killers])];
      return killed([id], failure);
    }
    return { status: "survived", nrOfTests: ids.length };
  }
}

/** A mutant that is reached far more often than its original is in an endless loop, and throws. */
function hitLimitFor(usualHits) {
  return { hitCount: 0, hitLimit: 20_000 + 20 * usualHits };
}

async function covering({ id, name, run }) {
  stryker.currentTestId = id;
  const start = performance.now();
  const failureMessage = await failureOf(run);
  const timeSpentMs = performance.now() - start;
  return { id, name, timeSpentMs, status: failureMessage ? FAILED : PASSED, failureMessage };
}

async function failureOf(run) {
  try {
    await run();
  } catch (error) {
    return String(error);
  }
}

function killed(killedBy, failureMessage) {
  return { status: "killed", killedBy, failureMessage, nrOfTests: killedBy.length };
}

export const strykerPlugins = [
  { kind: "TestRunner", name: "in-process", injectableClass: InProcessRunner },
];
