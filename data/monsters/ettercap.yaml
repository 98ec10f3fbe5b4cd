name: Ettercap
system: srd
type: monstrosity
size: medium
cr: 2
health: 44
armor: 13
initiative: 2
saves: { str: 2, dex: 2, con: 1, int: -2, wis: 1, cha: -1 }
attack: 4
actions:
  - name: web
    recharge: 5
    when: ally stands or first turn
    only: target size <= 4
    ranged: true
    status: { name: restrained, escape: { dc: 11, ability: str } }
  - { name: multiattack, steps: [{ use: bite }, { use: claws }] }
  - name: bite
    on: demand
    damage: 1d8+2 piercing + 1d8 poison
    status:
      name: poisoned
      turns: 10
      avoid: { dc: 11, ability: con }
      shake: { dc: 11, ability: con }
  - { name: claws, on: demand, damage: 2d4+2 slashing }
noEffect: [Spider Climb, Web Sense, Web Walker]
