import { describeGenerated } from "./suite.js";

describeGenerated({ count: 25, runs: 400, seed: "quick" });
