name: Winter Wolf
system: srd
type: monstrosity
size: large
cr: 3
health: 75
armor: 13
initiative: 1
saves: { str: 4, dex: 1, con: 2, int: -2, wis: 1, cha: -1 }
immune: [cold]
attack: 6
traits: [pack tactics]
actions:
  - name: cold breath
    recharge: 5
    targets: 2
    save: { dc: 12, ability: dex, half: true }
    damage: 4d8 cold
  - { name: bite, damage: 2d6+4 piercing, status: { name: prone, avoid: { dc: 14, ability: str } } }
noEffect: [Keen Hearing and Smell, Snow Camouflage]
