// The keys of steps, actions and statuses, besides the effects and the modifiers.
import type { ZodObject, ZodType } from "zod";
import { PERIODS } from "../melee/pool.js";
import { MOST_SLOT } from "../melee/price.js";
import { MOST_IN_GROUP, MOST_ROUNDS, MOST_STEPS, MOST_TIMES } from "../scenario/limits.js";
import { ENDINGS } from "./endings.js";
import { constantOf, testOf } from "./formula.js";
import { MOMENTS } from "./moments.js";
import {
  type MoveSpec,
  RECIPIENTS,
  type StatusSpec,
  type StepSpec,
  TARGET_RULES,
} from "./specs.js";
import type { Key, SchemaKit } from "./table.js";

type Keys<Spec> = Readonly<Record<string, Key<Spec>>>;

const key = <Spec>(
  about: string,
  schema: Key["schema"],
  problem?: Key<Spec>["problem"],
): Key<Spec> => ({ about, schema, problem });

const flag: Key["schema"] = ({ z }) => z.boolean();
const test: Key["schema"] = ({ text }) => text(testOf);
const step: Key["schema"] = (kit) => kit.step;
const period: Key["schema"] = ({ z }) => z.enum(PERIODS).meta({ wordAliases: PERIOD_WORDS });
const constant: Key["schema"] = ({ z, amount, text }) =>
  z.union([amount, text(constantOf).meta({ amount: true })]);
const recharge: Key["schema"] = ({ z }) =>
  z
    .int()
    .min(1)
    .max(6)
    .meta({ rewrites: [[String.raw`^(?:recharge )?(\d)(?: ?[-–—−/,] ?6|\+)?$`, "$1"]] });

const PERIOD_WORDS = {
  day: "game",
  "long rest": "game",
  "short rest": "rest",
  round: "turn",
  encounter: "fight",
};

export const STEP_KEYS: Keys<StepSpec> = {
  damage: key(
    "Dice, with a type after any part: `2d10+6 magical piercing + 1d6 fire`. Words of a formula stand in brackets.",
    ({ damage }) => damage,
  ),
  to: key(
    "`foes`, `self`, `allies` (oneself too), `other allies`, or the `target`, `ally` or `giver` of the moment",
    ({ z }) => z.enum(RECIPIENTS),
  ),
  targets: key(
    "How many different ones it goes to, or `all`. They are picked before any is struck.",
    ({ z, formula }) => z.union([z.literal("all"), formula(z.int().min(1).max(MOST_IN_GROUP))]),
  ),
  target: key("Whom it picks, in place of the fighter's own rule", ({ z }) => z.enum(TARGET_RULES)),
  only: key("A test that each target must meet", test),
  once: key("The fighter tries it on each target only once, until a long rest", flag),
  when: key("A test. An action is not ready, and a step is passed over, unless it holds.", test),
  times: key("Repeats the step, which picks its targets afresh", ({ z, formula }) =>
    formula(z.int().min(1).max(MOST_TIMES)),
  ),
  attack: key("It lands if a d20 plus this reaches the armour", ({ formula, modifier }) =>
    formula(modifier),
  ),
  hit: key("It lands with this chance, whatever the armour", ({ percentage }) => percentage),
  save: key(
    "It lands unless the target's d20 and save reach `dc`. All targets share one damage roll. With `half`, one who saves takes half.",
    (kit) =>
      saveSchema(kit).extend({
        half: kit.z.boolean().optional().describe("A saved blow does half damage"),
      }),
    ({ save, damage }) =>
      save?.half && damage === undefined && "has half, but the step has no damage",
  ),
  sure: key("It lands with no roll", ({ z }) => z.literal(true)),
  ranged: key("The attack is not melee", flag),
  tags: key(
    "More words for a test such as `blow is disease`. With `magical`, its damage is so too.",
    ({ names }) => names,
  ),
  below: key(
    "The share of full health under which `heal` is given. Left out: 50% for an action, 100% for a trigger.",
    ({ percentage }) => percentage,
    ({ heal }) => heal === undefined && "works only beside heal",
  ),
  then: key(
    "A further step, at each target that this one lands on",
    step,
    (spec) => repeatsOf(spec) > MOST_TIMES && `would come over ${MOST_TIMES} times, the limit`,
  ),
  else: key("A further step, at each target that it does not land on", step),
  steps: key("Several steps in place of one", ({ z, step }) =>
    z.array(step).min(1).max(MOST_STEPS),
  ),
};

export const MOVE_KEYS: Keys<MoveSpec> = {
  on: key("Its moment. Left out: `action`.", ({ z }) =>
    z.enum(Object.values(MOMENTS).map(({ word }) => word)),
  ),
  bonus: key(
    "It takes the turn's one bonus action. With no `on`, it comes before the main action.",
    flag,
  ),
  cost: key(
    "What it takes from pools, as `{ mana: 20 }`, or one pool's name for 1. Everyone has a `reaction`.",
    ({ z, name, formula, amount }) => z.union([name, z.record(name, formula(amount))]),
  ),
  uses: key("How often it can be taken", constant),
  per: key(
    "When its `uses` return: `turn`, `any turn`, `fight`, `rest`, or `game` (the default, and at a long rest)",
    period,
    ({ uses }) => uses === undefined && "works only beside uses",
  ),
  recharge: key(
    "Once used, it returns when a d6 at the start of a turn shows this or more. `5-6` is 5.",
    recharge,
  ),
  cooldown: key("Once used, it is not ready on this many of the fighter's turns", constant),
  minFoes: key(
    "It needs this many opponents standing. A spell is cast at fewer when nothing else is ready.",
    ({ z }) => z.int().min(1).max(MOST_IN_GROUP),
  ),
  spell: key(
    "It is a spell of this level, 0 for a cantrip. It costs a slot, unless it has `uses` or the caster has no slots.",
    ({ z }) => z.int().min(0).max(MOST_SLOT),
  ),
  slot: key("The least level of slot that it costs, or 0 for none", ({ z }) =>
    z.int().min(0).max(MOST_SLOT),
  ),
  concentration: key(
    "Its statuses last only while the fighter concentrates, which is on one thing at a time",
    flag,
  ),
  urgent: key(
    "A test under which `pace: even` holds nothing back from it. For a `heal` it is `fallen > 0`.",
    test,
  ),
  whileDown: key("It is made at 0 health too, and so its owner does not die at 0", flag),
  quiet: key("It is bookkeeping, which is neither told nor counted", flag),
};

export const POOLS_KEY: Key<unknown> = key(
  "Counters, as `{ mana: 50 }`. In place of a number: `size`, `start`, and `regain` (left out: all) `per` period, or a `recharge`.",
  (kit) => kit.z.record(kit.name, kit.z.union([constant(kit), poolSchema(kit)])),
);

export const TRAIT_KEYS: Keys<StatusSpec> = {
  when: key("A test. Its modifiers hold, and its actions are ready, only while it does.", test),
  pools: POOLS_KEY,
  given: key(
    "Figures that it leaves open, with their defaults. `$dice` in it stands for the figure `dice`.",
    figuresSchema,
  ),
  with: key("Beside the name of a definition: other values for its `given` figures", figuresSchema),
  out: key("In a status: the bearer counts as beaten, as someone turned to stone does", flag),
};

export const STATUS_KEYS: Keys<StatusSpec> = {
  turns: key(
    "How many of the bearer's turns it lasts. A turn in which they give it to themselves counts.",
    ({ z, formula }) => formula(z.int().min(1).max(MOST_ROUNDS)),
  ),
  until: key(
    "When it ends at the latest. With no `turns`, `until` or `while`, it lasts the fight.",
    ({ z }) => z.enum(Object.keys(ENDINGS)),
  ),
  while: key("A test. It ends as soon as that fails.", test),
  stacks: key("A second one adds to the first. Otherwise it replaces it.", flag),
  avoid: key("A save, `{ dc, ability }`, against getting it", saveSchema),
  shake: key("A save at the end of each of the bearer's turns, to end it", saveSchema),
  escape: key(
    "A save to end it, which takes the action of a bearer who can harm nobody",
    saveSchema,
  ),
};

function saveSchema({ z, name, modifier, formula }: SchemaKit): ZodObject {
  return z.strictObject({
    dc: formula(modifier.min(0)).describe("What the d20 and the save must reach"),
    ability: name.optional().describe("Which of their saves, such as dex"),
  });
}

function poolSchema(kit: SchemaKit): ZodType {
  const amount = constant(kit);
  const refills = { start: amount, regain: amount, per: period(kit), recharge: recharge(kit) };
  const pool = kit.z.strictObject({ size: amount, ...kit.z.object(refills).partial().shape });
  return pool.refine(({ regain, per }) => !regain || per, "regain needs per: turn, fight or rest");
}

function figuresSchema({ z, name }: SchemaKit): ZodType {
  return z.record(name, z.union([z.number(), name]));
}

function repeatsOf({ times = 1, then }: StepSpec): number {
  return (Number(times) || 1) * (then ? repeatsOf(then) : 1);
}
