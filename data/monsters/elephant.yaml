name: Elephant
system: srd
type: beast
size: huge
cr: 4
health: 76
armor: 12
initiative: -1
saves: { str: 6, dex: -1, con: 3, int: -4, wis: 0, cha: -2 }
attack: 8
traits: [{ name: trampling charge, with: { attack: gore, dc: 12, follow: stomp } }]
actions:
  - { name: stomp, only: target is prone, damage: 3d10+6 bludgeoning }
  - { name: gore, damage: 3d8+6 piercing }
