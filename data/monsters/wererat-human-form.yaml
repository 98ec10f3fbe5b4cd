name: "Wererat, Human Form"
system: srd
type: humanoid (human)
size: medium
cr: 2
health: 33
armor: 12
initiative: 2
saves: { str: 0, dex: 2, con: 1, int: 0, wis: 0, cha: -1 }
immune:
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
attack: 4
actions:
  - { name: multiattack, times: 2, use: [shortsword, hand crossbow] }
  - { name: shortsword, on: demand, damage: 1d6+2 piercing }
  - { name: hand crossbow, on: demand, ranged: true, damage: 1d6+2 piercing }
noEffect: [Shapechanger, Keen Smell]
