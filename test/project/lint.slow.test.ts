import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { describe, expect, it } from "vitest";

// These files are not on the disk, so the rules that need types are left out.
const untyped = {
  ...tseslint.configs.disableTypeChecked,
  rules: {
    ...tseslint.configs.disableTypeChecked.rules,
    "local/no-idle-generator": "off",
    "local/demeter": "off",
  },
};
const eslint = new ESLint({ overrideConfig: untyped });

async function complaints(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join("\n");
}

const functionOf = (lines) =>
  `export function f(): void {\n${"  f();\n\n  // Why.\n".repeat(lines - 2)}}\n`;

describe("ESLint", () => {
  it("allows a function of ten lines, blanks and comments aside", async () => {
    expect(await complaints("src/lab/x.ts", functionOf(10))).toBe("");
  });

  it.each(["src/engine/x.ts", "src/games/arena/a/x.ts"])("holds %s to Demeter", async (path) => {
    const { rules } = await new ESLint().calculateConfigForFile(path);
    expect(rules["local/demeter"][0]).toBeGreaterThan(0);
  });

  it.each([
    ["eleven lines", "src/lab/x.ts", functionOf(11), "too many lines"],
    ["an exemption", "src/lab/x.ts", `/* eslint-disable */\n${functionOf(11)}`, "too many lines"],
    [
      "the engine importing the project",
      "src/engine/x.ts",
      'import "../lab/lab.js";',
      "imports nothing",
    ],
    [
      "a game importing another",
      "src/games/trials/x.ts",
      'import "../battle/game.js";',
      "A game imports",
    ],
    [
      "a game importing the terminal late",
      "src/games/arena/a/x.ts",
      'await import("../../../terminal/screen.js");',
      "A game imports",
    ],
    [
      "an arena folder importing a later one",
      "src/games/arena/combat/x.ts",
      'import "../features/feats.js";',
      "ARENA_ORDER",
    ],
    [
      "an arena folder importing its subfolder",
      "src/games/arena/features/x.ts",
      'import "./classes/x.js";',
      "no subfolder",
    ],
    ["the lab naming a game", "src/lab/x.ts", 'import "../games/registry.js";', "names no game"],
    [
      "the battle's domain importing an ability",
      "src/games/battle/domain/x.ts",
      'import "../abilities/healing.js";',
      "no ability",
    ],
    ["rules that print", "src/games/battle/x.ts", "console.log(1);", "console"],
    ["rules that roll their own dice", "src/games/battle/x.ts", "Math.random();", "Roll with"],
    [
      "the classic cards importing the variant",
      "src/games/cards/classic/x.ts",
      'import "../zombie/deck.js";',
      "variant",
    ],
    ["the engine naming the variant", "src/engine/x.ts", "export const creepers = 0;", "variant"],
  ])("refuses %s", async (_, path, code, message) => {
    expect(await complaints(path, code)).toContain(message);
  });
});
