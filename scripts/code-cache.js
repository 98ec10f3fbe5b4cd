// Compiling is about a quarter of a plain battle's time, and Node 20 can keep compiled code only for a
// script, not for a module. So the build also writes the start-up chunk as a script, and the
// command runs that. Another version of Node refuses the cache, and compiles the script as usual.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [SCRIPT, CACHE] = ["start-up.script", "start-up.cache"];
const IMPORT = /^import (.+) from "(.+)";\n/gm;
const EXPORT = /^export \{(.+)\};\s*$/m;

export function addCodeCache(dir) {
  const name = chunkIn(dir, "start-up-");
  const chunk = readFileSync(join(dir, name), "utf8");
  // Where the command leaves the chunk's exports, so that the other chunks use the same objects.
  const slot = `globalThis[Symbol.for("blind-warrior/${name}")]`;
  writeFileSync(join(dir, SCRIPT), asScript(chunk, runtimeIn(dir)));
  writeFileSync(join(dir, name), asModule(chunk, slot));
  writeFileSync(join(dir, "main.js"), asCommand(readFileSync(join(dir, "main.js"), "utf8"), slot));
  warmUp(dir, slot);
}

function chunkIn(dir, prefix) {
  return readdirSync(dir).find((name) => name.startsWith(prefix));
}

/** The bundler's own helpers, which keep no state and so can be copied. */
function runtimeIn(dir) {
  return readFileSync(join(dir, chunkIn(dir, "rolldown-runtime-")), "utf8");
}

/** From `a as b, c`, the pairs `[a, b]` and `[c, c]`. */
function pairsIn(list) {
  const names = list.split(",").map((each) => each.trim().split(" as "));
  return names.map(([first, second = first]) => [first, second]);
}

function asPattern(clause) {
  return clause.replaceAll(" as ", ": ");
}

/** The chunk's statements, ending with a `return` of its exports. */
function bodyOf(chunk) {
  const exported = pairsIn(EXPORT.exec(chunk)[1]);
  const changing = exported.find(([own]) => chunk.includes(`\nlet ${own}`));
  if (changing) throw new Error(`The start-up chunk exports ${changing[0]}, which may change.`);
  const fields = exported.map(([own, name]) => `${name}: ${own}`);
  return `${statementsOf(chunk)}\nreturn { ${fields.join(", ")} };`;
}

function asScript(chunk, runtime) {
  const helpers = `${builtInsOf(runtime)}\n${statementsOf(runtime)}`;
  const code = `${helpers}\n{\n${builtInsOf(chunk)}\n${bodyOf(chunk)}\n}`;
  const plain = code.replace(/\bimport\(/g, "importChunk(").replaceAll("import.meta", "meta$$");
  return `(function (load, importChunk, meta$) { "use strict";\n${plain}\n})`;
}

function builtInsOf(module) {
  const builtIns = [...module.matchAll(IMPORT)].filter(([, , from]) => from.startsWith("node:"));
  return builtIns
    .map(([, names, from]) => `const ${asPattern(names)} = load("${from}");`)
    .join("\n");
}

function statementsOf(module) {
  return module.replace(IMPORT, "").replace(EXPORT, "");
}

/** An export's name may be a reserved word, such as `in`, so each constant has a prefix. */
function asModule(chunk, slot) {
  const names = pairsIn(EXPORT.exec(chunk)[1]).map(([, name]) => name);
  const each = (form) => names.map(form).join(", ");
  return `${chunk.match(IMPORT).join("")}function start$() {\n${bodyOf(chunk)}\n}
const { ${each((name) => `${name}: export$${name}`)} } = ${slot}?.exports ?? start$();
export { ${each((name) => `export$${name} as ${name}`)} };\n`;
}

/** The cache keeps the script's name, so that name must not hold the folder of the build. */
function asCommand(main, slot) {
  const [statement, names] = /^import (.+) from "\.\/start-up-.+";$/m.exec(main);
  return main.replace(
    statement,
    () => `import { createRequire } from "node:module";
const load = createRequire(import.meta.url);
const { existsSync, readFileSync } = load("node:fs");
const [source, cache] = ["${SCRIPT}", "${CACHE}"].map((name) => new URL(name, import.meta.url));
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new (load("node:vm").Script)(readFileSync(source, "utf8"), { filename: "${SCRIPT}", cachedData });
${slot} = { script, exports: script.runInThisContext()(load, (name) => import(name), import.meta) };
const ${asPattern(names)} = ${slot}.exports;`,
  );
}

/** V8 compiles a function when it is first called, so the cache is taken after a whole battle. */
function warmUp(dir, slot) {
  const save = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(${JSON.stringify(join(dir, CACHE))}, ${slot}.script.createCachedData()));`;
  const preload = `data:text/javascript,${encodeURIComponent(save)}`;
  // An empty environment, so that no setting of npm's or Node's changes what is run.
  const words = ["--import", preload, join(dir, "main.js"), "--seed", "3"];
  execFileSync(process.execPath, words, { env: {}, encoding: "utf8" });
}
