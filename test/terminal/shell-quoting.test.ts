import { describe, expect, it, vi } from "vitest";
import { exampleLine } from "../../src/terminal/command-line.js";
import { shellSyntax } from "../../src/terminal/shell-quoting.js";

const USERPROFILE = "C:\\Users\\Ziska";
const SYSTEM = "C:\\Program Files\\WindowsPowerShell\\Modules";
const CMD = { USERPROFILE, PSModulePath: SYSTEM };
const POWERSHELL = { USERPROFILE, PSModulePath: `${USERPROFILE}\\Documents\\Modules;${SYSTEM}` };

describe("a printed command is quoted for the user's shell", () => {
  it.each([
    ["sh", "linux", {}, `'it'\\''s $5'`],
    ["PowerShell on Linux", "linux", { PSModulePath: "/opt/Modules" }, "'it''s $5'"],
    ["PowerShell on Windows", "win32", POWERSHELL, "'it''s $5'"],
    ["cmd", "win32", CMD, `"it's $5"`],
    ["Git Bash", "win32", { ...CMD, MSYSTEM: "MINGW64" }, `'it'\\''s $5'`],
  ])("in %s", (_, platform, env, quoted) => {
    expect(shellSyntax(platform, env).quote("it's $5")).toBe(quoted);
  });

  it.each([
    ["hero.health=5", "hero.health=5"],
    ["@home", "'@home'"],
    ["1d6,2d6", "'1d6,2d6'"],
    ["Ziska’s", "'Ziska’’s'"],
    ['$a\t"', '"`$a$([char]0x0009)`""'],
  ])("PowerShell gets %j as %s", (word, quoted) => {
    expect(shellSyntax("win32", POWERSHELL).quote(word)).toBe(quoted);
  });

  it("cmd gets a quote doubled, and a last backslash too", () => {
    expect(shellSyntax("win32", CMD).quote('a "b" \\')).toBe('"a ""b"" \\\\"');
  });

  it("and so is an example in the help", () => {
    vi.stubEnv("PSModulePath", POWERSHELL.PSModulePath);
    vi.stubEnv("USERPROFILE", USERPROFILE);
    expect(exampleLine('sweep --vary a=1,2 --set "b=Old Vojta" > x.txt')).toBe(
      "blind-warrior sweep --vary 'a=1,2' --set 'b=Old Vojta' > x.txt",
    );
  });
});
