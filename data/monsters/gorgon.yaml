name: Gorgon
system: srd
type: monstrosity
size: large
cr: 5
health: 114
armor: 19
initiative: 0
saves: { str: 5, dex: 0, con: 4, int: -4, wis: 1, cha: -2 }
immune: [petrified]
attack: 8
traits: [{ name: trampling charge, with: { attack: gore, dc: 16, follow: hooves } }]
actions:
  - name: petrifying breath
    recharge: 5
    when: not first turn or foes > 1
    targets: 3
    save: { dc: 13, ability: con }
    status: { name: stiffening, with: { dc: 13 } }
  - { name: gore, damage: 2d12+5 piercing }
  - { name: hooves, on: demand, damage: 2d10+5 bludgeoning }
