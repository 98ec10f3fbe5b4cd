name: Thug
system: srd
type: humanoid
size: medium
cr: 1/2
health: 32
armor: 11
initiative: 0
saves: { str: 2, dex: 0, con: 2, int: 0, wis: 0, cha: 0 }
attack: 4
weapon: mace
attacks: 2
damage: 1d6+2 bludgeoning
traits: [pack tactics]
actions:
  - { name: heavy crossbow, on: demand, attack: 2, ranged: true, damage: 1d10 piercing }
