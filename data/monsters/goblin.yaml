name: Goblin
system: srd
type: humanoid (goblinoid)
size: small
cr: 1/4
health: 7
armor: 15
initiative: 2
saves: { str: -1, dex: 2, con: 0, int: 0, wis: -1, cha: -1 }
attack: 4
weapon: scimitar
damage: 1d6+2 slashing
actions:
  - { name: shortbow, on: demand, ranged: true, damage: 1d6+2 piercing }
noEffect: [Nimble Escape]
