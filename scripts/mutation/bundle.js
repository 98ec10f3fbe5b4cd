import { readdirSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { rolldown } from "rolldown";

const BATTLE = "test/games/battle";
const BATTLE_TESTS = ["actions", "damage", "parties", "bad-input", "rules"];

/** The small examples. They may use `describe`, `it` and `expect`, and nothing else of Vitest. */
function testFiles() {
  return [
    ...["domain", "abilities", "language"].flatMap((folder) => testsIn(`${BATTLE}/${folder}`)),
    ...BATTLE_TESTS.map((name) => `${BATTLE}/${name}.test.ts`),
    ...testsIn("test/engine"),
  ];
}

function testsIn(folder) {
  const names = readdirSync(folder).filter((name) => /(?<!\.slow)\.test\.ts$/.test(name));
  return names.map((name) => `${folder}/${name}`);
}

const ENTRY = {
  name: "tests",
  resolveId: (id) => (id === "tests" ? id : null),
  load: (id) =>
    id === "tests"
      ? testFiles()
          .map((file) => `import "./${file}";`)
          .join("")
      : null,
};

/** The tests and the source as one function of `require`. Each call loads them afresh. */
export async function bundleTests() {
  const external = (id) => id !== "tests" && !id.startsWith(".") && !isAbsolute(id);
  const bundle = await rolldown({ input: "tests", platform: "node", plugins: [ENTRY], external });
  const options = { format: "cjs", strict: true, codeSplitting: false, dynamicImportInCjs: false };
  const { output } = await bundle.generate(options);
  // Source that asks for `import.meta.url` does so only to find our dependencies.
  return new Function("__filename", "require", output[0].code).bind(null, resolve("package.json"));
}
