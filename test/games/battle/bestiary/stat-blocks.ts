/** Invented monsters, in the shape of the public fifth-edition data. */

export function attack(name, bonus, hit, target = "one target") {
  const desc = `Melee Weapon Attack: +${bonus} to hit, reach 5 ft., ${target}. Hit: ${hit}`;
  return { name, desc, attack_bonus: bonus };
}

export const breath = (area, dice = "10 (3d6)") =>
  `It coughs embers in ${area}. Each creature there must make a DC 13 Dexterity saving throw, taking ${dice} fire damage on a failed save, or half as much damage on a successful one.`;

export const RECHARGE = { type: "recharge on roll", dice: "1d6", min_value: 5 };
const NIP = attack("Nip", 4, "5 (1d6 + 2) piercing damage.");
const SWAT = attack("Swat", 4, "7 (2d4 + 2) bludgeoning damage.");

export function monster(name, parts = {}) {
  return {
    index: name.toLowerCase().replaceAll(" ", "-"),
    name,
    size: "Small",
    armor_class: [{ type: "natural", value: 13 }],
    hit_points: 9,
    strength: 8,
    dexterity: 15,
    constitution: 10,
    intelligence: 3,
    wisdom: 11,
    charisma: 20,
    ...parts,
  };
}

export const MONSTERS = [
  monster("Bog Imp", {
    special_abilities: [{ name: "Mud Step", desc: "Attacks miss it while it stands in mud." }],
    actions: [NIP],
  }),
  monster("Moss Ox", {
    hit_points: 30,
    actions: [{ name: "Multiattack", desc: "It nips once and swats twice." }, NIP, SWAT],
  }),
  monster("Kiln Newt", {
    hit_points: 20,
    damage_immunities: ["fire"],
    actions: [NIP, { name: "Embers", desc: breath("a 15-foot cone"), usage: RECHARGE }],
  }),
  monster("Puffball", { hit_points: 1 }),
];
