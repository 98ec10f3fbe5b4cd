name: Ice Devil
system: srd
type: fiend (devil)
size: large
cr: 14
health: 180
armor: 18
initiative: 2
saves: { str: 5, dex: 7, con: 9, int: 4, wis: 7, cha: 9 }
resist:
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [cold, fire, poison, poisoned]
attack: 10
traits: [blindsight, magic resistance]
actions:
  - name: wall of ice
    recharge: 6
    minFoes: 2
    targets: 2
    tags: [magical]
    save: { dc: 17, ability: dex, half: true }
    damage: 10d6 cold
  - { name: multiattack, steps: [{ use: bite }, { use: claws }, { use: tail }] }
  - { name: bite, on: demand, damage: 2d6+5 piercing + 3d6 cold }
  - { name: claws, on: demand, damage: 2d4+5 slashing + 3d6 cold }
  - { name: tail, on: demand, damage: 2d6+5 bludgeoning + 3d6 cold }
noEffect: [Devil's Sight]
