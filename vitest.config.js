export default {
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
