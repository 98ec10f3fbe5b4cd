#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { refuse } from "./engine/refusal.js";
import { GAMES } from "./games/registry.js";
import { exampleLine } from "./terminal/command-line.js";
import { COMMANDS, type CommandSpec, nameOf } from "./cli/commands.js";
import { PLAY } from "./cli/commands/play.js";
import { fail, tellError, watchOutput } from "./cli/errors.js";
import { type Flags, optionFor, refuseMissingValues } from "./cli/flags.js";
import { refuseOldNode } from "./cli/node-version.js";
import { undoNpm } from "./cli/npm.js";

watchOutput();
await main(process.argv.slice(2));

async function main(typed: string[]): Promise<void> {
  try {
    refuseOldNode(process.versions.node);
    await run(undoNpm(typed));
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
    else await fail(error);
  }
}

async function run(words: readonly string[]): Promise<void> {
  refuseMissingValues(words);
  await program().parseAsync(words, { from: "user" });
}

function program(): Command {
  const root = new Command().enablePositionalOptions().exitOverride().helpCommand(true);
  root.configureOutput({ outputError: tellError });
  root.configureHelp({ minWidthToWrap: 20, subcommandTerm: (command) => command.name() });
  define(root.addHelpText("after", gamesHelp), PLAY);
  root.version(manifest.version).hook("preSubcommand", refuseEarlyFlags);
  for (const spec of COMMANDS) define(root.command(nameOf(spec)), spec);
  return root;
}

function define(command: Command, spec: CommandSpec): void {
  const [, ...parameters] = spec.usage.split(" ");
  command.name(nameOf(spec)).description(spec.about);
  parameters.forEach((parameter) => command.argument(parameter));
  spec.flags.forEach((flag) => command.addOption(optionFor(flag)));
  spec.idleFlags?.forEach((flag) => command.addOption(optionFor(flag).hideHelp()));
  command.addHelpText("after", () => examplesHelp(spec));
  command.action(() => spec.run(command.args, command.opts<Flags>()));
}

/** Options before a command's name would be read as the battle's, and then ignored. */
function refuseEarlyFlags(root: Command, command: Command): void {
  const [flag] = Object.keys(root.opts());
  if (flag) refuse(`Options go after the command: put --${flag} after ${command.name()}.`);
}

function gamesHelp(): string {
  const games = [...GAMES].map(([name, { about }]) => `  ${name.padEnd(9)} ${about}`);
  return ["", "Games:", ...games, "  ./FILE.js your own rulebook"].join("\n");
}

function examplesHelp({ examples }: CommandSpec): string {
  const lines = examples.map((example) => `  ${exampleLine(example)}`);
  return ["", "Examples:", ...lines].join("\n");
}
