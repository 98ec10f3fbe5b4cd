import { BaseSequencer } from "vitest/node";

const SLOW = "test/**/*.slow.test.ts";
const OPENING = "test/games/battle/{rules,domain/*,abilities/*}.test.ts";

/** The longest slow files start first, so that none is left to run alone at the end. */
const LONGEST = ["manual.slow", "lab.slow"];
/** The output reads as the rulebook, so files run in these chapters and then by name. */
const RULEBOOK = [
  "battle/rules",
  "battle/domain/",
  "battle/abilities/",
  "games/battle/",
  "games/",
  "engine/",
  "",
];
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
  // Loading the source once for each worker, and not for each file, saves most of the time.
  const sharing = { isolate: false, restoreMocks: true, unstubEnvs: true, maxWorkers: 2 };
  return { test: { name, sequence: { groupOrder }, ...timeouts, ...sharing, ...options } };
}

export default {
  test: {
    globalSetup: "test/support/scratch.ts",
    sequence: { sequencer: ReadingOrder },
    projects: [
      // One worker keeps the opening chapters in their order.
      project("battle", 1, { include: [OPENING], exclude: [SLOW], maxWorkers: 1 }),
      project("rules", 2, { include: ["test/**/*.test.ts"], exclude: [OPENING, SLOW] }),
      project("slow", 3, { include: [SLOW], globalSetup: "test/support/build.ts" }),
    ],
  },
};
