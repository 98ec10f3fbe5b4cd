import { BaseSequencer } from "vitest/node";

const SLOW = "test/**/*.slow.test.ts";
const BATTLE = "test/games/battle/**/*.test.ts";

/** The longest slow files start first, so that none is left to run alone at the end. */
const LONGEST = ["manual.slow", "lab.slow"];
/** The output reads as the rulebook, so files run in these chapters and then by name. */
const RULEBOOK = ["battle/rules", "battle/domain/", "battle/abilities/", "games/", "engine/", ""];
const CHAPTERS = [...LONGEST, ...RULEBOOK];

function chapterOf({ moduleId }) {
  return CHAPTERS.findIndex((chapter) => moduleId.split("/test/").at(-1).includes(chapter));
}

class ReadingOrder extends BaseSequencer {
  async sort(files) {
    return files.toSorted(
      (a, b) => chapterOf(a) - chapterOf(b) || a.moduleId.localeCompare(b.moduleId),
    );
  }
}

function project(name, groupOrder, options) {
  // The timeouts guard against hangs. They are no measure of speed.
  const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
  return { test: { name, sequence: { groupOrder }, ...timeouts, ...options } };
}

// Loading the source once, and not once for each file, saves most of the time.
const IN_ONE_PROCESS = { isolate: false, restoreMocks: true, unstubEnvs: true };

export default {
  test: {
    globalSetup: "test/support/scratch.ts",
    sequence: { sequencer: ReadingOrder },
    projects: [
      project("battle", 1, { ...IN_ONE_PROCESS, include: [BATTLE], exclude: [SLOW] }),
      project("rules", 2, {
        ...IN_ONE_PROCESS,
        include: ["test/**/*.test.ts"],
        exclude: [BATTLE, SLOW],
      }),
      project("slow", 3, { include: [SLOW], maxWorkers: 2, globalSetup: "test/support/build.ts" }),
    ],
  },
};
