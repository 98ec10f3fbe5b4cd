name: Salamander
system: srd
type: elemental
size: large
cr: 5
health: 90
armor: 15
initiative: 2
saves: { str: 4, dex: 2, con: 2, int: 0, wis: 0, cha: 1 }
resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune: [fire]
vulnerable: [cold]
attack: 7
traits: [{ name: heated body, with: { dice: 2d6 } }, heated weapons]
actions:
  - { name: multiattack, steps: [{ use: [tail squeeze, tail] }, { use: spear }] }
  - { name: spear, on: demand, damage: 2d8+4 piercing + 1d6 fire }
  - name: tail
    on: demand
    only: target is grappled by me or grappled by me = 0
    damage: 2d6+4 bludgeoning + 2d6 fire
    status: { name: grappled, traits: [restrained], escape: { dc: 14, ability: str } }
  - name: tail squeeze
    on: demand
    only: target is grappled by me
    sure: true
    damage: 2d6+4 bludgeoning + 2d6 fire
