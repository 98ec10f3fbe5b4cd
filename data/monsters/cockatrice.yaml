name: Cockatrice
system: srd
type: monstrosity
size: small
cr: 1/2
health: 27
armor: 11
initiative: 1
saves: { str: -2, dex: 1, con: 1, int: -4, wis: 1, cha: -3 }
attack: 3
actions:
  - name: bite
    damage: 1d4+1 piercing
    then:
      tags: [magical]
      save: { dc: 11, ability: con }
      status: { name: stiffening, with: { dc: 11 } }
