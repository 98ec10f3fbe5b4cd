import js from "@eslint/js";
import { readdirSync } from "node:fs";
import tseslint from "typescript-eslint";
import { demeter } from "./scripts/lint/demeter.js";
import { noIdleGenerator } from "./scripts/lint/no-idle-generator.js";

const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);

const GAMES = foldersIn("src/games");
const ARENA = foldersIn("src/games/arena");
const ARENA_ORDER = [
  "collections",
  "stats",
  "gear",
  "character",
  "combat",
  "magic",
  "store",
  "features",
  "training",
  "editions",
  "tournament",
  "screens",
  "computer",
  "scenario",
  "play",
  "narration",
  "shell",
];
const ENGINE = "The engine imports nothing of the project's, and nothing of the outside world.";
const VARIANT = "/zombie|creeper|ungoal/i";

const folders = (...names) => `^(\\.\\./)+(games/)?(${names.join("|")})(/|\\.js$)`;
const OUTSIDE_WORLD = "^(node:.*|fs|os|path|process|chalk|commander|yaml|@clack/.*)$";

const PURE_RULES = [
  {
    selector: "MemberExpression[object.name='Math'][property.name='random']",
    message: "Roll with the Random that the game was handed.",
  },
];
const NO_VARIANT = ["Identifier[name=", "Literal[value=", "TemplateElement[value.raw="].map(
  (start) => ({ selector: `${start}${VARIANT}]`, message: "Only the variant names the variant." }),
);

/** Forbids static and dynamic imports that match any pattern, and any further syntax. */
function boundary(files, message, patterns, syntax = []) {
  const dynamic = patterns.map((pattern) => ({
    selector: `ImportExpression[source.value=/${pattern.replaceAll("/", "\\u002F")}/]`,
    message,
  }));
  return {
    files: [files],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: patterns.map((regex) => ({ regex, message })) },
      ],
      "no-restricted-syntax": ["error", ...dynamic, ...syntax],
    },
  };
}

function gameBoundary(game, folder = "", syntax = [], patterns = [], also = "") {
  const others = GAMES.filter((other) => other !== game);
  const tools = ["api", "cli", "conformance", "files", "lab", "terminal", "registry"];
  return boundary(
    `src/games/${game}/${folder}**`,
    `A game imports the engine and itself, and nothing of the outside world. ${also}`.trim(),
    [folders(...tools, ...others), OUTSIDE_WORLD, ...patterns],
    [...PURE_RULES, ...syntax],
  );
}

/** A folder that has no place in the order may import no other, and no other may import it. */
function arenaBoundary(folder) {
  const below = ARENA_ORDER.slice(0, ARENA_ORDER.indexOf(folder) + 1);
  const others = ARENA.filter((other) => !below.includes(other));
  const rule = "An arena folder imports those before it in ARENA_ORDER, and no subfolder.";
  return gameBoundary(
    "arena",
    `${folder}/`,
    [],
    [folders(...others, "rulebook"), "^\\./[^/]+/"],
    rule,
  );
}

const toolBoundary = (tool, ...others) =>
  boundary(`src/${tool}/**`, `${tool}/ names no game, and only cli/ wires things together.`, [
    folders("games", "api", "cli", "index", "battle", ...others),
  ]);

export default tseslint.config(
  { ignores: ["dist", "reports", ".stryker-tmp"] },
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { demeter, "no-idle-generator": noIdleGenerator } } },
    rules: {
      "max-lines-per-function": [
        "error",
        { max: 10, skipBlankLines: true, skipComments: true, IIFEs: true },
      ],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "local/no-idle-generator": "error",
    },
  },
  { files: ["src/{engine,games}/**/*.ts"], rules: { "local/demeter": "error" } },
  {
    files: ["src/engine/**", "src/games/**"],
    rules: {
      "no-restricted-globals": ["error", "console", "process", "Date", "performance", "setTimeout"],
    },
  },
  boundary("src/engine/**", ENGINE, ["^\\.\\./", OUTSIDE_WORLD], [...PURE_RULES, ...NO_VARIANT]),
  boundary(
    "src/engine/dice/**",
    ENGINE,
    ["^\\.\\./\\.\\./", OUTSIDE_WORLD],
    [...PURE_RULES, ...NO_VARIANT],
  ),
  GAMES.map((game) => gameBoundary(game)),
  ARENA.map(arenaBoundary),
  boundary(
    "src/games/battle/domain/**",
    "The battle's domain imports the engine and itself, and no ability.",
    ["^\\.\\./(?!\\.\\./\\.\\./engine/)", "^[^.]"],
    PURE_RULES,
  ),
  gameBoundary("cards", "classic/", NO_VARIANT, [folders("rulebook")]),
  boundary("src/api/**", "The library knows no command line.", [folders("cli", "terminal")]),
  toolBoundary("text", "terminal", "files", "lab", "conformance"),
  toolBoundary("lab", "terminal", "files", "conformance"),
  toolBoundary("files", "terminal", "lab", "conformance"),
  toolBoundary("terminal", "files", "lab", "conformance"),
  toolBoundary("conformance", "terminal"),
);
