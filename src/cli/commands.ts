import { CAST } from "../api/scenario-request.js";
import type { Flags } from "./flags.js";

type Action = (words: string[], flags: Flags) => Promise<void>;

export interface CommandSpec {
  /** The command's name and arguments, in commander's notation. */
  readonly usage: string;
  readonly about: string;
  readonly flags: readonly (keyof Flags)[];
  /** Accepted but not listed, so that one set of options suits every command of the lab. */
  readonly idleFlags?: readonly (keyof Flags)[];
  /** Replaces the help text of an option that has a different meaning in this command. */
  readonly flagHelp?: Partial<Record<keyof Flags, string>>;
  readonly examples: readonly string[];
  readonly run: Action;
}

const OUTPUT = ["json", "plain"] as const;
const FILES = ["csv", "html", "force"] as const;
const LAB = [...CAST, "seed", "runs", "workers", ...FILES, ...OUTPUT] as const;

export const COMMANDS: readonly CommandSpec[] = [
  {
    usage: "scenarios [game] [name]",
    about: "list scenarios, or print one to edit",
    flags: ["schema", ...OUTPUT],
    examples: ["scenarios", "scenarios battle market-day > mine.yaml"],
    run: lazily(() => import("./commands/scenarios.js")),
  },
  {
    usage: "odds [game]",
    about: "the battle's exact odds",
    flags: ["scenario", ...CAST, "expect", ...FILES, ...OUTPUT],
    idleFlags: ["seed", "runs", "workers"],
    examples: ["odds --scenario market-day", "odds --expect victory=2..5%"],
    run: lazily(() => import("./commands/odds.js")),
  },
  {
    usage: "simulate [game]",
    about: "play many games, and count the endings",
    flags: ["scenario", "precision", "expect", ...LAB],
    examples: ["simulate --runs 1e5", "simulate trials --precision 0.5%"],
    run: lazily(() => import("./commands/simulate.js")),
  },
  {
    usage: "explain [game]",
    about: "how hard a battle is, who does what, and where it is lost",
    flags: ["scenario", ...LAB],
    examples: [
      'explain --party "fighter 5, wizard 5" --against "2 ogres"',
      "explain --scenario last-stand",
    ],
    run: lazily(() => import("./commands/explain.js")),
  },
  {
    usage: "suggest",
    about: "encounters of one difficulty for a party, found by playing them",
    flags: ["difficulty", "where", "scenario", ...LAB.filter((name) => name !== "against")],
    flagHelp: { runs: "games to play for each row (default: 1,000)" },
    examples: ['suggest --party "4 fighter 5" --difficulty hard --where type=undead'],
    run: lazily(() => import("./commands/suggest.js")),
  },
  {
    usage: "sweep [game]",
    about: "results for each value, or each pair of values",
    flags: ["vary", "where", "sort", "expect", "scenario", ...LAB],
    examples: [
      "sweep --vary rules.citizenEscape=0%..100%:10%",
      "sweep --vary hero.health=100..200:50 --vary rules.heroCap=20%..60%:20%",
      'sweep --vary "rules.firstStrike=*" --sort victory',
      "sweep --vary hero.health=100..200:50 --expect victory=1%..",
    ],
    run: lazily(() => import("./commands/sweep.js")),
  },
  {
    usage: "tune [game]",
    about: "the value, or pair of values, closest to a target",
    flags: ["vary", "where", "target", "scenario", ...LAB],
    examples: ["tune --scenario last-stand --vary hero.health=50..250:5 --target victory=50%"],
    run: lazily(() => import("./commands/tune.js")),
  },
  {
    usage: "compare [game] [a] [b]",
    about: "two scenarios on the same runs",
    flags: ["with", "scenario", ...LAB],
    flagHelp: { scenario: "another way to give A", set: "change one value of both; repeatable" },
    examples: [
      "compare breakfast market-day",
      "compare breakfast --with hero.health=120",
      'compare --party "2 fighter 5, rogue 5" --against "2 trolls" --with Rogue.count=0',
    ],
    run: lazily(() => import("./commands/compare.js")),
  },
  {
    usage: "sensitivity [game]",
    about: "which number matters most",
    flags: ["ending", "scenario", ...LAB],
    flagHelp: { ending: "the ending to measure (default: the first)" },
    examples: ["sensitivity --scenario last-stand --ending victory"],
    run: lazily(() => import("./commands/sensitivity.js")),
  },
  {
    usage: "check [game] [files...]",
    about: "files, or folders of them, against their own expect:",
    flags: LAB,
    flagHelp: { seed: "for what is not exact (default: check)" },
    examples: ["check encounters"],
    run: lazily(() => import("./commands/check.js")),
  },
  {
    usage: "bestiary [file] [name...]",
    about: "list the monsters, or print one or a hero",
    flags: ["where", "column", ...OUTPUT],
    examples: ["bestiary", "bestiary wizard 5", "bestiary monsters.json goblin"],
    run: lazily(() => import("./commands/bestiary.js")),
  },
  {
    usage: "replay <file> [module]",
    about: "show a recorded game again",
    flags: ["quiet", "delay", ...OUTPUT],
    examples: ["--record game.json", "replay game.json"],
    run: lazily(() => import("./commands/replay.js")),
  },
];

export function nameOf({ usage }: CommandSpec): string {
  return usage.replace(/ .*/, "");
}

/** Imports a command only when it is run, so that the battle does not wait for the lab to load. */
function lazily(load: () => Promise<{ default: Action }>): Action {
  return async (words, flags) => (await load()).default(words, flags);
}
