import { describeGenerated } from "./suite.js";

describeGenerated({ count: 300, runs: 3000, seed: "thorough" });
