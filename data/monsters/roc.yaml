name: Roc
system: srd
type: monstrosity
size: gargantuan
cr: 11
health: 248
armor: 15
initiative: 0
saves: { str: 9, dex: 4, con: 9, int: -4, wis: 4, cha: 3 }
attack: 13
actions:
  - { name: multiattack, steps: [{ use: talons }, { use: beak }] }
  - { name: beak, on: demand, damage: 4d8+9 piercing }
  - name: talons
    on: demand
    only: target is grappled by me or grappled by me = 0
    damage: 4d6+9 slashing
    status: { name: grappled, traits: [restrained], escape: { dc: 19, ability: str } }
noEffect: [Keen Sight]
