import { Dice } from "../../../engine/dice/dice.js";
import { total } from "../../../engine/total.js";
import { grouped } from "../../../text/words.js";
import type { Profile } from "../character.js";
import { meanBlow } from "../odds/blow-chances.js";
import { STANDARD_PARTS } from "../parts.js";
import { type Group, Roster } from "../roster.js";
import type { Weapon } from "../weapon.js";
import type { Fighter, Scenario } from "./scenario.js";

export const MOST_FOES = 100_000;
const MOST_PIPS = 20_000;
const MOST_BLOWS = 1_000_000;

type Path = (string | number)[];

interface Flaw {
  readonly path: Path;
  readonly message: string;
}

const OVERCROWDED: Flaw = {
  path: ["enemies"],
  message: `the limit is ${grouped(MOST_FOES)} enemies and citizens`,
};

const OVERSTOCKED: Flaw = {
  path: ["armory"],
  message: `the limit is ${grouped(MOST_PIPS)} for dice times sides, over all of its weapons`,
};

/** Someone in the scenario, with the place where the file describes them. */
interface Entry extends Group {
  readonly fighter: Fighter;
  readonly path: Path;
}

/** Why this game could not start, or might never end. Each check relies on those before it. */
export function findFlaws(scenario: Scenario): Flaw[] {
  const [hero, ...foes] = entriesOf(scenario);
  const flaws = [hero, ...foes].flatMap((entry) => [...unarmed(entry), ...invulnerable(entry)]);
  if (flaws.length > 0) return flaws;
  if (total(foes, (foe) => foe.count) > MOST_FOES) return [OVERCROWDED];
  if (total(scenario.armory, ({ damage }) => pipsOf(damage)) > MOST_PIPS) return [OVERSTOCKED];
  const { weapons } = hero.profile;
  return weapons.flatMap((weapon) => tooFeeble(weapon, hero, foes));
}

function entriesOf(scenario: Scenario): [Entry, ...Entry[]] {
  const roster = new Roster(scenario, STANDARD_PARTS);
  const hero = { profile: roster.hero, count: 1, fighter: scenario.hero, path: ["hero"] };
  const entriesIn = (list: "enemies" | "citizens"): Entry[] =>
    roster[list].map((group, at) => ({ ...group, fighter: scenario[list][at]!, path: [list, at] }));
  const foes = [...entriesIn("enemies"), ...entriesIn("citizens")];
  return [hero, ...foes.filter((foe) => foe.count > 0)];
}

function unarmed({ profile, fighter: { name, weapon }, path }: Entry): Flaw[] {
  const found = profile.weapons.length;
  if (found === 1 || (found > 1 && weapon === undefined)) return [];
  const entries = found === 0 ? "no entry" : `${found} entries`;
  const cause = weapon === undefined ? "no entry to draw" : `${entries} called "${weapon}"`;
  return [
    { path: [...path, "weapon"], message: `${name} has no damage, and the armory has ${cause}` },
  ];
}

function invulnerable({ profile: { name, side, cap, fullHealth }, path }: Entry): Flaw[] {
  if (cap.limit(fullHealth, fullHealth) > 0) return [];
  const rule = side === "hero" ? "enemyCap" : "heroCap";
  const cause = `rules.${rule} of ${fullHealth} health rounds down to 0`;
  const message = `no blow could wound ${name}: ${cause}. Raise the health or the cap`;
  return [{ path: [...path, "health"], message }];
}

function pipsOf(damage: string): number {
  return total(Dice.parse(damage).terms, ({ count, sides }) => count * sides);
}

function tooFeeble(weapon: Weapon, hero: Entry, foes: readonly Entry[]): Flaw[] {
  const blows = foes.map((foe) => foe.count * blowsToKill(weapon, hero.profile, foe.profile));
  if (total(blows, Number) <= MOST_BLOWS) return [];
  const immune = foes[blows.indexOf(Infinity)];
  const cause = immune
    ? `cannot wound ${immune.profile.name}, so the game could never end`
    : `would need over ${grouped(MOST_BLOWS)} blows to kill everyone, which is the limit for a game`;
  return [{ path: [...hero.path, "damage"], message: `${holding(hero, weapon)} ${cause}` }];
}

function blowsToKill(weapon: Weapon, hero: Profile, foe: Profile): number {
  return foe.fullHealth / meanBlow(weapon, hero, foe);
}

function holding({ fighter }: Entry, { name }: Weapon): string {
  const source = fighter.damage === undefined ? " from the armory" : "";
  return `${fighter.name}'s ${name ?? "weapon"}${source}`;
}
