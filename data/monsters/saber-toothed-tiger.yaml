name: Saber-Toothed Tiger
system: srd
type: beast
size: large
cr: 2
health: 52
armor: 12
initiative: 2
saves: { str: 4, dex: 2, con: 2, int: -4, wis: 1, cha: -1 }
attack: 6
traits: [{ name: pounce, with: { dc: 14 } }]
actions:
  - { name: claw, damage: 2d6+5 slashing }
  - { name: bite, on: demand, damage: 1d10+5 piercing }
noEffect: [Keen Smell]
