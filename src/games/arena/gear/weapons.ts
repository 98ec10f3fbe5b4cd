import { lookUp } from "../collections/look-up.js";
import {
  COMPOSITE_PRICES,
  EXOTIC_WEAPONS,
  type Grip,
  MARTIAL_WEAPONS,
  SECOND_ENDS,
  SIMPLE_WEAPONS,
  type WeaponRow,
  type WeaponTag,
} from "./weapon-table.js";

type Training = "simple" | "martial" | "exotic";

export interface WeaponType {
  readonly name: string;
  /** What feats and training know it as: a composite longbow is a longbow. */
  readonly kind: string;
  readonly training: Training;
  readonly grip: Grip;
  readonly gold: number;
  /** Damage dice, by the wielder's size. */
  readonly small: string;
  readonly medium: string;
  readonly threat: number;
  readonly multiplier: number;
  readonly tags: readonly WeaponTag[];
  readonly secondEnd?: WeaponType;
  /** The most Strength that a composite bow passes on. */
  readonly rating?: number;
}

const RATINGS = [0, 1, 2, 3, 4, 5];

function weaponOf(training: Training, row: WeaponRow): WeaponType {
  const [name, grip, gold, small, medium, threat, multiplier, tags] = row;
  const plain = { name, kind: name, training, grip, gold, small, medium, threat, multiplier, tags };
  return { ...plain, secondEnd: secondEndOf(plain) };
}

function secondEndOf(weapon: WeaponType): WeaponType | undefined {
  const end = SECOND_ENDS[weapon.name];
  if (!end) return undefined;
  const [small, medium, multiplier] = end;
  return { ...weapon, grip: "light", small, medium, multiplier };
}

function compositesOf(bow: WeaponType): WeaponType[] {
  const gold = COMPOSITE_PRICES[bow.name];
  if (gold === undefined) return [];
  return RATINGS.map((rating) => {
    const name = `composite ${bow.name}${rating > 0 ? ` (strength ${rating})` : ""}`;
    return { ...bow, name, rating, gold: gold * (1 + rating) };
  });
}

export const WEAPON_KINDS: readonly WeaponType[] = [
  ...SIMPLE_WEAPONS.map((row) => weaponOf("simple", row)),
  ...MARTIAL_WEAPONS.map((row) => weaponOf("martial", row)),
  ...EXOTIC_WEAPONS.map((row) => weaponOf("exotic", row)),
];

export const WEAPONS = WEAPON_KINDS.flatMap((weapon) => [weapon, ...compositesOf(weapon)]);

export const weaponNamed = lookUp("weapon", WEAPONS);

export function needsBothHands({ grip, tags, kind }: WeaponType): boolean {
  if (grip !== "ranged") return grip === "two-handed";
  return !tags.includes("thrown") && kind !== "hand crossbow";
}
