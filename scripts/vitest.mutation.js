// For Stryker's sandbox, where bundle-mutation-tests.js has written these two files.
export default {
  test: {
    include: ["mutation.test.js"],
    server: { deps: { external: [/bundled-tests\.js/] } },
    testTimeout: 240_000,
  },
};
