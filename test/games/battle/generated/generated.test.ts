import { describeGenerated } from "./suite.js";

describeGenerated({ count: 25, runs: 200, seed: "quick" });
