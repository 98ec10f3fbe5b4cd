name: Lion
system: srd
type: beast
size: large
cr: 1
health: 26
armor: 12
initiative: 2
saves: { str: 3, dex: 2, con: 1, int: -4, wis: 1, cha: -1 }
attack: 5
traits: [pack tactics, { name: pounce, with: { dc: 13 } }]
actions:
  - { name: claw, when: first turn, damage: 1d6+3 slashing }
  - { name: bite, damage: 1d8+3 piercing }
noEffect: [Keen Smell, Running Leap]
