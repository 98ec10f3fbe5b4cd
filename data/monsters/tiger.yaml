name: Tiger
system: srd
type: beast
size: large
cr: 1
health: 37
armor: 12
initiative: 2
saves: { str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -1 }
attack: 5
traits: [{ name: pounce, with: { dc: 13 } }]
actions:
  - { name: claw, when: first turn, damage: 1d8+3 slashing }
  - { name: bite, damage: 1d10+3 piercing }
noEffect: [Keen Smell]
