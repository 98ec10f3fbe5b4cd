import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { finish, launch, MAIN, projectWith } from "../support/command.js";
import { blocksIn, filesIn } from "../support/manual.js";

const PAGES = ["README.md", ...readdirSync("docs").map((page) => `docs/${page}`)];
const CI = readFileSync(".ci/run", "utf8");

/** The built command under both names. Another test shows that `npm start` is the same program. */
const SHELL = `set -e
blind-warrior() { "${process.execPath}" "${MAIN}" "$@"; }
npm() { npm_lifecycle_event=start npm_package_name=blind-warrior blind-warrior "\${@:3}"; }
`;

const commandsIn = (code) =>
  code
    .replaceAll("\\\n", "")
    .trimEnd()
    .split("\n")
    .map((line) => line.replace(/\s+# .*/, ""));
const isUpkeep = (command) => /^(\w+=\S+ )?npm (?!start)/.test(command);
/** The README repeats the game master's long commands, and once is enough to run them. */
const GAME_MASTER = readFileSync("docs/game-master.md", "utf8");
const isRepeat = (command) =>
  command.startsWith("npm") &&
  GAME_MASTER.includes(command.replace("npm start --", "blind-warrior"));

/** `...` on a line of its own stands for any lines. */
function patternOf(output) {
  const literal = (part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(
    `^${output
      .split(/^\.\.\.\n/m)
      .map(literal)
      .join("(?:.*\\n)*?")}$`,
  );
}

describe.each(PAGES)("%s", (page) => {
  const blocks = blocksIn(page).filter(({ language }) => language === "sh");
  const cwd = projectWith(filesIn(page));
  cpSync("examples", join(cwd, "examples"), { recursive: true });

  it
    .skipIf(process.platform === "win32")
    .each(blocks.map((block) => [block.code.split("\n")[0], block]))(
    "runs `%s`",
    async (_, { code, output }) => {
      const commands = commandsIn(code).filter((command) => !isRepeat(command));
      // A test cannot run the tests or install the package. The CI script runs those.
      for (const command of commands.filter(isUpkeep))
        expect(CI).toContain(/npm (run )?\w+/.exec(command)[0]);
      const script = SHELL + commands.filter((command) => !isUpkeep(command)).join("\n");
      const { status, stdout, stderr } = await finish(launch("bash", ["-c", script], { cwd }));
      expect(status, stderr).toBe(0);
      if (output) expect(stdout).toMatch(patternOf(output));
    },
  );

  it("links only to what exists", () => {
    const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)];
    expect(
      links.map(([, link]) => link).filter((link) => !existsSync(join(dirname(page), link))),
    ).toEqual([]);
  });
});
