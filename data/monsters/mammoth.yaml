name: Mammoth
system: srd
type: beast
size: huge
cr: 6
health: 126
armor: 13
initiative: -1
saves: { str: 7, dex: -1, con: 5, int: -4, wis: 0, cha: -2 }
attack: 10
traits: [{ name: trampling charge, with: { attack: gore, dc: 18, follow: stomp } }]
actions:
  - { name: stomp, only: target is prone, damage: 4d10+7 bludgeoning }
  - { name: gore, damage: 4d8+7 piercing }
