name: Giant Crocodile
system: srd
type: beast
size: huge
cr: 5
health: 85
armor: 14
initiative: -1
saves: { str: 5, dex: -1, con: 3, int: -4, wis: 0, cha: -2 }
attack: 8
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: tail }] }
  - name: bite
    on: demand
    only: target is grappled by me or grappled by me = 0
    damage: 3d10+5 piercing
    status: { name: grappled, traits: [restrained], escape: { dc: 16, ability: str } }
  - name: tail
    on: demand
    only: not (target is grappled by me)
    damage: 2d8+5 bludgeoning
    status: { name: prone, avoid: { dc: 16, ability: str } }
noEffect: [Hold Breath]
