name: Spy
system: srd
type: humanoid
size: medium
cr: 1
health: 27
armor: 12
initiative: 2
saves: { str: 0, dex: 2, con: 0, int: 1, wis: 2, cha: 3 }
attack: 4
weapon: shortsword
attacks: 2
damage: 1d6+2 piercing
traits: [{ name: sneak attack, with: { dice: 2d6 } }]
actions:
  - { name: hand crossbow, on: demand, ranged: true, damage: 1d6+2 piercing }
noEffect: [Cunning Action]
