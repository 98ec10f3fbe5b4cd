import { type ArmourRow, ARMOURS, type Bulk, SHIELDS } from "../gear/armour-table.js";
import type { Protection } from "../gear/kit.js";
import { copperIn } from "../gear/money.js";
import { weaponNamed, WEAPONS, type WeaponType } from "../gear/weapons.js";
import type { Forging, Item } from "./item.js";

interface Grade {
  readonly prefix: string;
  readonly masterwork: boolean;
  readonly enhancement: number;
}

/** Armour or a shield before it has a grade. */
interface Pattern {
  readonly name: string;
  readonly gold: number;
  readonly protection: Protection;
}

const GRADES: readonly Grade[] = [
  { prefix: "", masterwork: false, enhancement: 0 },
  { prefix: "masterwork ", masterwork: true, enhancement: 0 },
  ...[1, 2, 3, 4, 5].map((plus) => ({ prefix: `+${plus} `, masterwork: true, enhancement: plus })),
];

/** In gold. Magic is priced by the square of its bonus. */
const WEAPON_WORK = { masterwork: 300, magic: 2000 };
const DOUBLE_WEAPON_WORK = { masterwork: 600, magic: 2000 };
const ARMOUR_WORK = { masterwork: 150, magic: 1000 };
const SPIKES = { armour: 50, shield: 10 };

function surcharge({ masterwork, enhancement }: Grade, work: typeof WEAPON_WORK): number {
  return (masterwork ? work.masterwork : 0) + work.magic * enhancement ** 2;
}

function forgingOf(pattern: string, grade: Grade, work: typeof WEAPON_WORK): Forging {
  const { masterwork, enhancement } = grade;
  return { pattern, masterwork, enhancement, properties: [], rate: work.magic };
}

function weaponItem(weapon: WeaponType, grade: Grade): Item {
  const work = weapon.secondEnd ? DOUBLE_WEAPON_WORK : WEAPON_WORK;
  const price = copperIn(weapon.gold + surcharge(grade, work));
  const arm = { weapon, masterwork: grade.masterwork, enhancement: grade.enhancement };
  const names = { name: grade.prefix + weapon.name, family: weapon.name };
  const about = aboutWeapon(weapon) + aboutGrade(grade);
  const forging = forgingOf(weapon.name, grade, work);
  const shelf = `${weapon.training} weapons` as const;
  return { ...names, shelf, price, place: "hand", about, arm, forging };
}

function aboutWeapon({ grip, medium, threat, multiplier, secondEnd, tags }: WeaponType): string {
  if (tags.includes("net")) return "ranged, entangles on a touch";
  const range = threat < 20 ? `${threat} to 20` : "20";
  return `${secondEnd ? "double" : grip}, ${medium}, critical times ${multiplier} on ${range}`;
}

function aboutGrade({ masterwork, enhancement }: Grade): string {
  if (enhancement > 0) return `, +${enhancement} attack and damage`;
  return masterwork ? ", +1 attack" : "";
}

function isShield(bulk: Bulk): boolean {
  return bulk.endsWith("shield");
}

function patternsOf(row: ArmourRow): Pattern[] {
  const [kind, bulk, gold, bonus, maxDexterity, checkPenalty, spellFailure] = row;
  const protection = { kind, bulk, bonus, maxDexterity, checkPenalty, spellFailure };
  const plain = { name: kind, gold, protection };
  if (!isShield(bulk)) return [plain, spiked(plain, "armour spikes", SPIKES.armour)];
  return shieldPatterns(plain);
}

/** A buckler is too small to strike with, and a tower shield too big. */
function shieldPatterns(plain: Pattern): Pattern[] {
  const [weight] = /^(light|heavy)/.exec(plain.name) ?? [];
  if (!weight) return [plain];
  const protection = { ...plain.protection, strikesAs: weaponNamed(`${weight} shield bash`) };
  return [{ ...plain, protection }, spiked(plain, `${weight} shield spikes`, SPIKES.shield)];
}

function spiked({ name, gold, protection }: Pattern, spikes: string, extra: number): Pattern {
  const armed = { ...protection, strikesAs: weaponNamed(spikes) };
  return { name: `spiked ${name}`, gold: gold + extra, protection: armed };
}

function armourItem(pattern: Pattern, grade: Grade): Item {
  const protection = improved(pattern.protection, grade);
  const price = copperIn(pattern.gold + surcharge(grade, ARMOUR_WORK));
  const item = { name: grade.prefix + pattern.name, family: pattern.name, price, protection };
  const about = aboutProtection(protection);
  const place = isShield(protection.bulk) ? "shield arm" : "armour";
  const forging = forgingOf(pattern.name, grade, ARMOUR_WORK);
  return { ...item, about, shelf: "armour and shields", place, forging };
}

function improved(plain: Protection, { masterwork, enhancement }: Grade): Protection {
  const checkPenalty = Math.max(0, plain.checkPenalty - (masterwork ? 1 : 0));
  return { ...plain, bonus: plain.bonus + enhancement, checkPenalty };
}

function aboutProtection({ bulk, bonus, maxDexterity, spellFailure }: Protection): string {
  const weight = isShield(bulk) ? "" : `${bulk}, `;
  const cap = maxDexterity === Infinity ? "" : `, Dexterity bonus up to ${maxDexterity}`;
  return `${weight}+${bonus} armour class${cap}, ${spellFailure}% spell failure`;
}

const SOLD_ALONE = WEAPONS.filter((weapon) => !weapon.tags.includes("built in"));
const PATTERNS = [...ARMOURS, ...SHIELDS].flatMap(patternsOf);

export const SMITHS_WORK: readonly Item[] = [
  ...SOLD_ALONE.flatMap((weapon) => GRADES.map((grade) => weaponItem(weapon, grade))),
  ...PATTERNS.flatMap((pattern) => GRADES.map((grade) => armourItem(pattern, grade))),
];
