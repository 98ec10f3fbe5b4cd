import { expect, it } from "vitest";
import { simulate } from "../../../../src/index.js";
import { generate } from "./generator.js";
import { describeGenerated } from "./suite.js";

describeGenerated({ count: 80, runs: 500, seed: "thorough" });

it("generated traits give the same games on any number of workers", async () => {
  for (const { scenario } of generate(2, "workers")) {
    const [one, two] = await Promise.all(
      [1, 2].map((workers) => simulate({ scenario, seed: 1, runs: 1000, workers })),
    );
    expect([two.endings, two.measures]).toEqual([one.endings, one.measures]);
  }
});
