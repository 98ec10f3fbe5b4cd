name: Crocodile
system: srd
type: beast
size: large
cr: 1/2
health: 19
armor: 12
initiative: 0
saves: { str: 2, dex: 0, con: 1, int: -4, wis: 0, cha: -3 }
attack: 4
actions:
  - name: bite
    only: target is grappled by me or grappled by me = 0
    damage: 1d10+2 piercing
    status: { name: grappled, traits: [restrained], escape: { dc: 12, ability: str } }
noEffect: [Hold Breath]
