import { readFileSync } from "node:fs";

/** A page's fenced blocks. `output` is a text block that follows one directly. */
export function blocksIn(page) {
  const text = readFileSync(page, "utf8").replaceAll("\r\n", "\n");
  const fences = [...text.matchAll(/^```(\w*)\n([^]*?)^```\n(?:\n```text\n([^]*?)^```\n)?/gm)];
  return fences.map(([, language, code, output]) => ({ language, code, output }));
}

/** The blocks that open with a file's name in a comment. */
export function filesIn(page) {
  const named = blocksIn(page).map(({ code }) => [
    /^(?:#|\/\/) ([\w-]+\.\w+)\n/.exec(code)?.[1],
    code,
  ]);
  return Object.fromEntries(named.filter(([name]) => name));
}
