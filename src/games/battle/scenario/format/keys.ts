// The keys of a fighter, an encounter and the rules, besides those of the language.
import * as z from "zod";
import { Dice } from "../../../../engine/dice/dice.js";
import { refuse } from "../../../../engine/refusal.js";
import { TARGET_RULES } from "../../language/specs.js";
import { restOf } from "../../melee/rest.js";
import { MOST_FOES, MOST_ROUNDS, MOST_TIMES } from "../limits.js";
import { SIDE_WORDS } from "../scenario.js";
import { amount, damage, dice, modifier, name, percentage, text } from "./kit.js";
import { LINES } from "./story.js";

const target = z.enum(TARGET_RULES);
const firstStrike = z.enum([...SIDE_WORDS, "random", "initiative"]);
const rest = text(restOf).meta({ amount: true });
const features = z.array(z.string().max(2000)).max(200);
const rounds = z.int().min(1).max(MOST_ROUNDS);
/** Tables have all sorts of things in these columns. */
const rank = z.union([z.number(), name.meta({ amount: true })]);

const OPTIONAL = z
  .object({
    count: z
      .union([z.int().min(0).max(MOST_FOES), text(checkCount).meta({ amount: true })])
      .describe("How many of them, or dice. Left out: 1"),
    weapon: name.describe("Its name. With no damage, the armory's entry of that name"),
    damage: damage.describe("Dice, with a type after any part: 1d8+3 slashing"),
    attack: modifier.describe("Added to the d20 against armour"),
    armor: modifier.min(0).describe("What d20 + attack must reach. Left out: all blows land"),
    attacks: z.int().min(1).max(MOST_TIMES).describe("How many blows the plain attack makes"),
    hit: percentage.describe("The chance that the plain attack lands, whatever the armour"),
    ranged: z.boolean().describe("The plain attack is not melee"),
    initiative: modifier.describe("Added to their d20 for the order of turns"),
    shield: amount.describe("Takes damage before health does, and returns for each fight"),
    target: target.describe("Whom they pick"),
    type: name.describe("Such as undead, for a test: target is undead"),
    size: name.describe("From tiny to gargantuan"),
    cr: rank.meta({
      aliases: ["challenge", "challenge rating"],
      description: "A monster's challenge rating, such as 1/4",
    }),
    level: rank.describe("A hero's level"),
    hitDice: dice.describe("What a short rest may spend, such as 5d10+10"),
    system: z
      .literal("srd")
      .describe("Their figures are the SRD's, which makes srd the default preset"),
    lines: LINES,
    leftOut: features.describe("What is not played"),
    unread: z.record(z.string(), z.string().max(2000)).describe("The words of each such feature"),
    noEffect: features.describe("What would change nothing in a fight with no map"),
  })
  .partial();

export const FIGHTER = { name, health: amount.min(1).describe("Full health"), ...OPTIONAL.shape };

export const ENCOUNTER = z
  .object({
    name,
    firstStrike: firstStrike.describe("As the rule, for this fight alone"),
    surprised: z
      .enum(SIDE_WORDS)
      .describe("The side that gets no turn in round 1: party or enemies"),
    rest: rest.describe(
      "After it: short, long, a number, dice, a share of full health with %, or none",
    ),
  })
  .partial().shape;

export const RULES = z
  .strictObject({
    preset: z
      .enum(["ziska", "plain", "d20", "srd"])
      .describe("Sets the other rules; any given here wins"),
    heroCap: percentage.describe("The most that a hero's blow takes of the target's full health"),
    enemyCap: percentage.describe(
      "The most that an enemy's blow takes of the target's full health",
    ),
    firstStrike: firstStrike.describe("hero, foe, random (a coin for each fight) or initiative"),
    order: z
      .enum(["shuffled", "listed"])
      .describe("shuffled, or listed (enemies as written, then encounters, then citizens)"),
    citizenEscape: percentage.describe("The chance that a citizen gets away on their turn"),
    criticals: z
      .enum(["none", "double-dice"])
      .describe("none, or double-dice (a 20 against armour rolls the dice twice)"),
    partyTarget: target.describe(
      "Whom the party picks: first, weakest, strongest, random or threat",
    ),
    enemyTarget: target.describe("Whom enemies pick: first, weakest, strongest, random or threat"),
    fallen: z
      .enum(["dead", "down", "dying"])
      .describe("dead, down (healing and rest raise a hero at 0), or dying (death saves)"),
    rounds: rounds.describe("A fight that lasts longer is a stalemate"),
    patience: rounds.describe(
      "After this many rounds, a fight that is not heading for an end is a stalemate",
    ),
    meet: z
      .enum(["singly", "together"])
      .describe("How enemies are met. Left out: together by a party, singly by a lone hero"),
    rest: rest.describe("The rest after each encounter that has none of its own"),
    pace: z
      .enum(["even", "all-in"])
      .describe("even (heroes share their daily pools out over the fights), or all-in"),
    system: z.literal("srd").describe("The SRD's conditions, and its order of damage"),
    rolls: z.boolean().describe("Tell each d20, with what it had to reach"),
  })
  .partial();

function checkCount(text: string): void {
  if (!/\d/.test(text)) refuse(`must be a number or dice, not "${text.slice(0, 60)}"`);
  Dice.parse(text);
}
