// A fighter in a few words, as a game master reads a stat line.
import { isRecord } from "../../../engine/record.js";
import { nameOf } from "../language/definitions.js";
import type { MoveSpec, SpellcastingSpec, StepSpec } from "../language/specs.js";
import { stepsOf } from "./holders.js";
import type { FighterSpec } from "./scenario.js";

type Words = (string | false | undefined | 0)[];

const DEFENCES = [
  ["resist", "resists"],
  ["immune", "immune to"],
  ["vulnerable", "vulnerable to"],
  ["absorb", "absorbs"],
] as const;
/** An amount that takes more than a glance to read. */
const FORMULA = /min\(|max\(|target/;
const EDGES = ["advantage", "disadvantage"] as const;
const AMOUNTS = ["shield", "reduction", "regenerate", "crit", "pools"] as const;
const PERIODS = {
  game: "a day",
  rest: "a rest",
  fight: "a fight",
  turn: "a turn",
  "any turn": "a turn",
};

/** What they do on their turn, and at other moments. */
export function deedsLine(fighter: FighterSpec): string {
  const { actions = [], spellcasting } = fighter;
  const own = actions
    .filter((action) => Object.keys(action).length > 1)
    .map((action) => moveWords(action, fighter));
  const all = [...new Set(own), spellcasting && spellWords(spellcasting), plainAttack(fighter)];
  return joined(all, "; ").replaceAll("spell dc", (words) => String(spellcasting?.dc ?? words));
}

/** What holds all the time. */
export function traitsLine(fighter: FighterSpec): string {
  const traits = [...(fighter.traits ?? []).map(nameOf), ...EDGES.filter((key) => fighter[key])];
  const amounts = AMOUNTS.filter((key) => fighter[key] !== undefined);
  const figures = amounts.map((key) => `${key} ${valueWords(fighter[key])}`);
  return joined([joined(traits), ...defenceWords(fighter), ...figures], "; ");
}

function defenceWords(fighter: FighterSpec): Words {
  return DEFENCES.map(
    ([key, verb]) => fighter[key]?.length && `${verb} ${fighter[key].join(", ")}`,
  );
}

function plainAttack(fighter: FighterSpec): string | undefined {
  const { weapon, damage, attacks = 1, attack, hit } = fighter;
  const figures = joined([hit ?? (attack !== undefined && signed(attack)), damage]);
  const blow = weapon && figures ? `${weapon} (${figures})` : (weapon ?? (damage && figures));
  return blow && (attacks > 1 ? `${attacks} times ${blow}` : blow);
}

function moveWords(move: MoveSpec, { attack }: FighterSpec): string {
  const steps = stepsOf(move).map((step) =>
    stepWords(step, move.on === undefined || move.on === "demand" ? attack : undefined),
  );
  const words = joined([...limitsOf(move), ...steps]);
  return words ? `${move.name} (${words})` : (move.name ?? "");
}

function limitsOf({ bonus, uses, per = "game", recharge, cooldown, cost }: MoveSpec): Words {
  const charge = recharge && `recharge ${recharge}${recharge < 6 ? "-6" : ""}`;
  const price = cost !== undefined && valueWords(cost).replace(/ 1$/, "");
  const count = uses !== undefined && `${uses} ${PERIODS[per]}`;
  return [bonus && "bonus", price, count, charge, cooldown && `cooldown ${cooldown}`];
}

function stepWords(step: StepSpec, usual?: number): string {
  const { times = 1, targets = 1, then } = step;
  const crowd = targets !== 1 && `${targets} targets`;
  const words = joined([crowd, wayOf(step, usual), ...effectWords(step), then && stepWords(then)]);
  return times === 1 ? words : `${times} times ${words}`;
}

function effectWords({ use, damage, extra, heal, status, summon }: StepSpec): Words {
  const aid = [
    heal && (FORMULA.test(String(heal)) ? "heals" : `heals ${heal}`),
    summon && `calls ${summon.name}`,
  ];
  return [use?.join(" or "), damage ?? extra, status && statusWords(status), ...aid];
}

function wayOf({ attack, hit, save, damage, sure }: StepSpec, usual?: number): string | undefined {
  if (save) return joined([`DC ${save.dc}`, save.ability, save.half && "for half"], " ");
  const bonus = attack ?? (damage === undefined || sure ? undefined : usual);
  return hit ?? (typeof bonus === "number" ? signed(bonus) : undefined);
}

function statusWords(status: NonNullable<StepSpec["status"]>): string {
  const { name, avoid } = typeof status === "string" ? { name: status, avoid: undefined } : status;
  return avoid ? `${wayOf({ save: avoid })} or ${name}` : name;
}

function spellWords({ dc, slots = [], spells = [] }: SpellcastingSpec): string {
  const figures = joined([
    dc !== undefined && `DC ${dc}`,
    slots.length > 0 && `slots ${slots.join("/")}`,
  ]);
  return `spells${figures && ` (${figures})`}: ${[...new Set(spells.map(nameOf))].join(", ")}`;
}

function valueWords(value: unknown): string {
  if (!isRecord(value)) return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${valueWords(isRecord(inner) ? inner.size : inner)}`)
    .join(", ");
}

function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

function joined(words: Readonly<Words>, separator = ", "): string {
  return words.filter(Boolean).join(separator);
}
