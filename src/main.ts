#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { objectionTo } from "../scripts/node-support.js";
import { isGame } from "./api/find-game.js";
import { unlessStalled } from "./api/modules/stall.js";
import { refuse } from "./engine/refusal.js";
import { GAMES } from "./games/registry.js";
import { exampleLine } from "./terminal/command-line.js";
import { COMMANDS, type CommandSpec, nameOf } from "./cli/commands.js";
import { PLAY } from "./cli/commands/play.js";
import { fail, printError, watchOutput } from "./cli/errors.js";
import { exitWhenWritten, forbidExit, reportStrayErrors } from "./cli/exit.js";
import { type Flags, optionFor, refuseMissingValues, refuseTwoClocks } from "./cli/flags.js";
import { undoNpm } from "./cli/npm.js";

const HELP = ["--help", "-h", "help"];

watchOutput();
reportStrayErrors();
forbidExit();
await main(process.argv.slice(2));
exitWhenWritten();

async function main(typed: string[]): Promise<void> {
  try {
    refuseUnsupportedNode();
    await unlessStalled(run(undoNpm(typed)));
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
    else await fail(error);
  }
}

/** npm installs the command on any Node, and the wrong one would fail in the middle of a game. */
function refuseUnsupportedNode(): void {
  const objection = objectionTo(process.versions.node, manifest.engines.node);
  if (objection) refuse(objection);
}

async function run(words: readonly string[]): Promise<void> {
  refuseMissingValues(words);
  refuseTwoClocks(words);
  const game = gameAskedAbout(words);
  if (game) await showGameHelp(game);
  else await program().parseAsync(words, { from: "user" });
}

/** The game of `GAME --help` or `help GAME`. Options are parsed, because a seed may be any word. */
function gameAskedAbout(words: readonly string[]): string | undefined {
  if (!words.some((word) => HELP.includes(word))) return undefined;
  const { operands, unknown } = program().parseOptions([...words]);
  const rest = [...operands, ...unknown];
  const subject = rest.find((word) => !HELP.includes(word)) ?? "";
  return rest.some((word) => HELP.includes(word)) && isGame(subject) ? subject : undefined;
}

async function showGameHelp(game: string): Promise<void> {
  const help = await (await import("./cli/game-help.js")).GameHelp.of(game);
  const command = new Command().usage(help.usage()).configureHelp({ minWidthToWrap: 20 });
  define(command.addHelpText("after", help.scenarios(process.stdout.columns || 80)), help.spec());
  command.outputHelp();
}

function program(): Command {
  const root = new Command().enablePositionalOptions().exitOverride().helpCommand(true);
  root.configureOutput({ outputError: printError });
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
  spec.flags.forEach((flag) => command.addOption(optionFor(flag, spec.flagHelp?.[flag])));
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
  return ["", "Games (GAME --help describes one):", ...games, "  ./FILE.js your own rulebook"].join(
    "\n",
  );
}

function examplesHelp({ examples }: CommandSpec): string {
  const lines = examples.map((example) => `  ${exampleLine(example)}`);
  return ["", "Examples:", ...lines].join("\n");
}
