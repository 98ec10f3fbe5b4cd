name: Hobgoblin
system: srd
type: humanoid (goblinoid)
size: medium
cr: 1/2
health: 11
armor: 18
initiative: 1
saves: { str: 1, dex: 1, con: 1, int: 0, wis: 0, cha: -1 }
attack: 3
weapon: longsword
damage: 1d8+1 slashing
traits: [{ name: martial advantage, with: { dice: 2d6 } }]
actions:
  - { name: longbow, on: demand, ranged: true, damage: 1d8+1 piercing }
