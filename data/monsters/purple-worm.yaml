name: Purple Worm
system: srd
type: monstrosity
size: gargantuan
cr: 15
health: 247
armor: 18
initiative: -2
saves: { str: 9, dex: -2, con: 11, int: -5, wis: 4, cha: -3 }
attack: 14
traits: [blindsight, { name: regurgitation, with: { amount: 30, dc: 21 } }]
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: tail stinger }] }
  - name: bite
    on: demand
    damage: 3d8+9 piercing
    then:
      only: target size <= 4
      save: { dc: 19, ability: dex }
      status: { name: swallowed, with: { dice: 6d6 } }
  - name: tail stinger
    on: demand
    damage: 3d6+9 piercing
    then: { save: { dc: 19, ability: con, half: true }, damage: 12d6 poison }
noEffect: [Tunneler]
