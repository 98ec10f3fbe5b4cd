import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { shellSyntax } from "../../src/terminal/shell-quoting.js";
import { finish, folderWith, launch } from "../support/command.js";

const WORDS = [
  ...["$5", "$(1)", "@home", "a@b", "it's", "Ziska’s", 'say "hi"', "“hi”", "a`b", "a,b", "a b"],
  ...["007", "1e6", "1kb", "0x10", "1.50", "+1", "1..5:2", "-1", "-a.b", "-a:b", "--seed=a.b"],
  ...["--%x", "50%", "#2", "a.#2=1", "a=*", "a\\", "a b\\", "a;b", "{a}", "a|b", "a&b"],
  ...["", "a\tb", '$a\x1B"`', "Žižka"],
];

const cwd = folderWith({
  "echo.js": "console.log(JSON.stringify(process.argv.slice(2)));",
  // npm puts a script like this in front of each command, and PowerShell reads its words anew.
  "shim.ps1": "& node echo.js $args",
});

async function arrivingFrom(shell, program, env) {
  const syntax = shellSyntax("linux", env);
  const line = [program, syntax.separator, ...WORDS.map((word) => syntax.quote(word))].join(" ");
  return JSON.parse((await finish(launch(shell, ["-c", line], { cwd }))).stdout);
}

const has = (shell) => process.platform !== "win32" && !spawnSync(shell, ["--version"]).error;

describe("quoted words arrive unchanged", () => {
  it.runIf(has("bash"))("from bash", async () => {
    expect(await arrivingFrom("bash", "node echo.js", {})).toEqual(["--", ...WORDS]);
  });

  it.runIf(has("pwsh")).each(["node echo.js", "./shim.ps1"])(
    "from PowerShell, to %s",
    async (program) => {
      expect(await arrivingFrom("pwsh", program, { PSModulePath: "." })).toEqual(["--", ...WORDS]);
    },
  );
});
