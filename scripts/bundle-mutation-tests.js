// Stryker loads the tests afresh for each mutant, and one bundle loads far faster than their files.
import { readdirSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

const BATTLE = "./test/games/battle";

function testsIn(folder) {
  const names = readdirSync(folder).filter((name) => /(?<!\.slow)\.test\.ts$/.test(name));
  return names.map((name) => `${folder}/${name}`);
}

// The quickest come first, since the first failure ends a mutant's run.
const tests = [
  ...testsIn(`${BATTLE}/domain`),
  ...testsIn(`${BATTLE}/abilities`),
  ...["actions", "damage", "parties", "bad-input", "rules"].map(
    (name) => `${BATTLE}/${name}.test.ts`,
  ),
  ...testsIn("./test/engine").reverse(),
];

writeFileSync("all-tests.js", tests.map((file) => `import "${file}";`).join("\n"));
await build({
  input: "all-tests.js",
  platform: "node",
  external: ["vitest"],
  resolve: { mainFields: ["module", "main"] },
  output: { file: "bundled-tests.js", codeSplitting: false },
});
writeFileSync("mutation.test.js", 'import "./bundled-tests.js";');
