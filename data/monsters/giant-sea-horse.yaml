name: Giant Sea Horse
system: srd
type: beast
size: large
cr: 1/2
health: 16
armor: 13
initiative: 2
saves: { str: 1, dex: 2, con: 0, int: -4, wis: 1, cha: -3 }
attack: 3
traits: [{ name: charge, with: { attack: ram, dice: 2d6, dc: 11 } }]
actions:
  - { name: ram, damage: 1d6+1 bludgeoning }
noEffect: [Water Breathing]
