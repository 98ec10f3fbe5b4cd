import { describeGenerated } from "./suite.js";

describeGenerated({ count: 250, runs: 1000, seed: "thorough" });
