name: Panther
system: srd
type: beast
size: medium
cr: 1/4
health: 13
armor: 12
initiative: 2
saves: { str: 2, dex: 2, con: 0, int: -4, wis: 2, cha: -2 }
attack: 4
traits: [{ name: pounce, with: { dc: 12 } }]
actions:
  - { name: claw, when: first turn, damage: 1d4+2 slashing }
  - { name: bite, damage: 1d6+2 piercing }
noEffect: [Keen Smell]
