import { type ArmourRow, ARMOURS, type Bulk, SHIELDS } from "../gear/armour-table.js";
import type { Protection } from "../gear/kit.js";
import { copperIn } from "../gear/money.js";
import { weaponNamed, WEAPONS, type WeaponType } from "../gear/weapons.js";
import type { Item } from "./item.js";

interface Grade {
  readonly prefix: string;
  readonly masterwork: boolean;
  readonly enhancement: number;
}

/** Something that a smith makes, before it has a grade. */
interface Pattern {
  readonly name: string;
  readonly gold: number;
}

interface ArmourPattern extends Pattern {
  readonly protection: Protection;
}

type Forged = Pick<Item, "name" | "family" | "price" | "forging">;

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

/** What a grade makes of any pattern, be it a weapon or armour. */
function forged({ name, gold }: Pattern, grade: Grade, work: typeof WEAPON_WORK): Forged {
  const { prefix, masterwork, enhancement } = grade;
  const surcharge = (masterwork ? work.masterwork : 0) + work.magic * enhancement ** 2;
  const forging = { pattern: name, masterwork, enhancement, properties: [], rate: work.magic };
  return { name: prefix + name, family: name, price: copperIn(gold + surcharge), forging };
}

function weaponItem(weapon: WeaponType, grade: Grade): Item {
  const item = forged(weapon, grade, weapon.secondEnd ? DOUBLE_WEAPON_WORK : WEAPON_WORK);
  const arm = { weapon, masterwork: grade.masterwork, enhancement: grade.enhancement };
  const about = aboutWeapon(weapon) + aboutGrade(grade);
  return { ...item, shelf: `${weapon.training} weapons`, place: "hand", about, arm };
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

function patternsOf(row: ArmourRow): ArmourPattern[] {
  const [kind, bulk, gold, bonus, maxDexterity, checkPenalty, spellFailure] = row;
  const protection = { kind, bulk, bonus, maxDexterity, checkPenalty, spellFailure };
  const plain = { name: kind, gold, protection };
  if (!isShield(bulk)) return [plain, spiked(plain, "armour spikes", SPIKES.armour)];
  return shieldPatterns(plain);
}

/** A buckler is too small to strike with, and a tower shield too big. */
function shieldPatterns(plain: ArmourPattern): ArmourPattern[] {
  const [weight] = /^(light|heavy)/.exec(plain.name) ?? [];
  if (!weight) return [plain];
  const protection = { ...plain.protection, strikesAs: weaponNamed(`${weight} shield bash`) };
  return [{ ...plain, protection }, spiked(plain, `${weight} shield spikes`, SPIKES.shield)];
}

function spiked(plain: ArmourPattern, spikes: string, extra: number): ArmourPattern {
  const protection = { ...plain.protection, strikesAs: weaponNamed(spikes) };
  return { name: `spiked ${plain.name}`, gold: plain.gold + extra, protection };
}

function armourItem(pattern: ArmourPattern, grade: Grade): Item {
  const item = forged(pattern, grade, ARMOUR_WORK);
  const protection = improved(pattern.protection, grade);
  const about = aboutProtection(protection);
  const place = isShield(protection.bulk) ? "shield arm" : "armour";
  return { ...item, shelf: "armour and shields", place, about, protection };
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
