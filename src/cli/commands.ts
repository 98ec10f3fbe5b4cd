import type { Flags } from "./flags.js";

export type Action = (words: string[], flags: Flags) => Promise<void>;

export interface CommandSpec {
  /** Its name, and its arguments in commander's notation. */
  readonly usage: string;
  readonly about: string;
  readonly flags: readonly (keyof Flags)[];
  readonly examples: readonly string[];
  /** Each command is loaded only when it is run. */
  load(): Promise<{ default: Action }>;
}

const OUTPUT = ["json", "plain"] as const;
const FILES = ["csv", "html"] as const;
const LAB = ["set", "seed", "runs", "workers", ...FILES, ...OUTPUT] as const;

export const PLAY: CommandSpec = {
  usage: "blind-warrior [game]",
  about:
    "Ziska, a blind warrior, is at breakfast when an army invades. With no arguments, his battle plays itself to the end.",
  flags: ["seed", "scenario", "set", "quiet", "delay", "run", "play", "timed", "record", ...OUTPUT],
  examples: [
    "",
    "--seed 7 --plain",
    "--scenario market-day",
    "--set hero.health=150",
    "trials --play",
    "odds",
  ],
  load: () => import("./commands/play.js"),
};

export const COMMANDS: readonly CommandSpec[] = [
  {
    usage: "scenarios [game] [name]",
    about: "list scenarios, or print one to edit",
    flags: OUTPUT,
    examples: ["scenarios", "scenarios battle market-day > mine.yaml"],
    load: () => import("./commands/scenarios.js"),
  },
  {
    usage: "odds [game]",
    about: "the battle's exact odds",
    flags: ["scenario", "set", "seed", "expect", ...FILES, ...OUTPUT],
    examples: ["odds --scenario market-day", "odds --expect victory=2..5%"],
    load: () => import("./commands/odds.js"),
  },
  {
    usage: "simulate [game]",
    about: "play many games, and count the endings",
    flags: ["scenario", "precision", "expect", ...LAB],
    examples: ["simulate --runs 1e5", "simulate trials --precision 0.5%"],
    load: () => import("./commands/simulate.js"),
  },
  {
    usage: "sweep [game]",
    about: "one row of results for each value",
    flags: ["vary", "scenario", ...LAB],
    examples: ["sweep --vary rules.citizenEscape=0%..100%:10%"],
    load: () => import("./commands/sweep.js"),
  },
  {
    usage: "tune [game]",
    about: "the value closest to a target",
    flags: ["vary", "target", "scenario", ...LAB],
    examples: ["tune --scenario last-stand --vary hero.health=50..250:5 --target victory=50%"],
    load: () => import("./commands/tune.js"),
  },
  {
    usage: "compare [game] [a] [b]",
    about: "two scenarios on the same runs",
    flags: LAB,
    examples: ["compare breakfast market-day"],
    load: () => import("./commands/compare.js"),
  },
  {
    usage: "replay <file> [module]",
    about: "show a recorded game again",
    flags: ["quiet", "delay", ...OUTPUT],
    examples: ["--record game.json", "replay game.json"],
    load: () => import("./commands/replay.js"),
  },
];

export function nameOf({ usage }: CommandSpec): string {
  return usage.split(" ")[0]!;
}
