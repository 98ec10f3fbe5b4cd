// Only the tests that run the engine and the battle in process can see a mutant.
export default {
  test: {
    include: ["test/engine/**/*.test.ts", "test/games/battle/**/*.test.ts"],
    exclude: ["**/properties.test.ts", "**/*.slow.test.ts"],
    globalSetup: "test/support/scratch.ts",
    testTimeout: 240_000,
  },
};
