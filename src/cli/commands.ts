import type { Flags } from "./flags.js";

type Action = (words: string[], flags: Flags) => Promise<void>;

export interface CommandSpec {
  /** Its name, and its arguments in commander's notation. */
  readonly usage: string;
  readonly about: string;
  readonly flags: readonly (keyof Flags)[];
  /** Accepted but not listed, so that one set of options suits every command of the lab. */
  readonly idleFlags?: readonly (keyof Flags)[];
  readonly examples: readonly string[];
  readonly run: Action;
}

const OUTPUT = ["json", "plain"] as const;
const FILES = ["csv", "html"] as const;
const LAB = ["set", "seed", "runs", "workers", ...FILES, ...OUTPUT] as const;

export const COMMANDS: readonly CommandSpec[] = [
  {
    usage: "scenarios [game] [name]",
    about: "list scenarios, or print one to edit",
    flags: ["schema", ...OUTPUT],
    examples: ["scenarios", "scenarios battle market-day > mine.yaml"],
    run: onDemand(() => import("./commands/scenarios.js")),
  },
  {
    usage: "odds [game]",
    about: "the battle's exact odds",
    flags: ["scenario", "set", "expect", ...FILES, ...OUTPUT],
    idleFlags: ["seed", "runs", "workers"],
    examples: ["odds --scenario market-day", "odds --expect victory=2..5%"],
    run: onDemand(() => import("./commands/odds.js")),
  },
  {
    usage: "simulate [game]",
    about: "play many games, and count the endings",
    flags: ["scenario", "precision", "expect", ...LAB],
    examples: ["simulate --runs 1e5", "simulate trials --precision 0.5%"],
    run: onDemand(() => import("./commands/simulate.js")),
  },
  {
    usage: "sweep [game]",
    about: "one row of results for each value",
    flags: ["vary", "scenario", ...LAB],
    examples: ["sweep --vary rules.citizenEscape=0%..100%:10%"],
    run: onDemand(() => import("./commands/sweep.js")),
  },
  {
    usage: "tune [game]",
    about: "the value closest to a target",
    flags: ["vary", "target", "scenario", ...LAB],
    examples: ["tune --scenario last-stand --vary hero.health=50..250:5 --target victory=50%"],
    run: onDemand(() => import("./commands/tune.js")),
  },
  {
    usage: "compare [game] [a] [b]",
    about: "two scenarios on the same runs",
    flags: LAB,
    examples: ["compare breakfast market-day"],
    run: onDemand(() => import("./commands/compare.js")),
  },
  {
    usage: "replay <file> [module]",
    about: "show a recorded game again",
    flags: ["quiet", "delay", ...OUTPUT],
    examples: ["--record game.json", "replay game.json"],
    run: onDemand(() => import("./commands/replay.js")),
  },
];

export function nameOf({ usage }: CommandSpec): string {
  return usage.split(" ")[0]!;
}

/** So that the battle does not wait for the lab to load. */
function onDemand(load: () => Promise<{ default: Action }>): Action {
  return async (words, flags) => (await load()).default(words, flags);
}
