name: Triceratops
system: srd
type: beast
size: huge
cr: 5
health: 95
armor: 13
initiative: -1
saves: { str: 6, dex: -1, con: 3, int: -4, wis: 0, cha: -3 }
attack: 9
traits: [{ name: trampling charge, with: { attack: gore, dc: 13, follow: stomp } }]
actions:
  - { name: gore, damage: 4d8+6 piercing }
  - { name: stomp, on: demand, only: target is prone, damage: 3d10+6 bludgeoning }
