import { shellSyntax } from "./shell-quoting.js";

export function startedByNpm(): boolean {
  const { npm_lifecycle_event: script, npm_package_name: name } = process.env;
  return script === "start" && name === "blind-warrior";
}

/** pnpm runs the same script, but hands on every word after `start`, even a `--`. */
export function startedByPnpm(): boolean {
  return startedByNpm() && process.env.npm_config_user_agent?.startsWith("pnpm/") === true;
}

/** Formats a command to suit the user's shell, and the way that this program was started. */
export function commandLine(words: readonly string[]): string {
  const shell = shellSyntax(process.platform, process.env);
  const start = words.length > 0 ? `npm start ${shell.separator}` : "npm start";
  const program = startedByPnpm() ? "pnpm start" : startedByNpm() ? start : "blind-warrior";
  return [program, ...words.map((word) => shell.quote(word))].join(" ");
}

/** Formats an example from the help. Quoted words stay together, and `>` stays a redirection. */
export function exampleLine(example: string): string {
  const [command = "", ...redirection] = example.split(" > ");
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const unquoted = words.map((word) => word.replace(/(["'])(.*?)\1/g, "$2"));
  return [commandLine(unquoted), ...redirection].join(" > ");
}
