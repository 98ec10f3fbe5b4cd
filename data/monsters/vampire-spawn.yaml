name: Vampire Spawn
system: srd
type: undead
size: medium
cr: 5
health: 82
armor: 15
initiative: 3
saves: { str: 3, dex: 6, con: 3, int: 0, wis: 3, cha: 1 }
resist: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
attack: 6
traits: [{ name: regeneration, with: { amount: 10, unless: blow is radiant } }]
actions:
  - { name: multiattack, steps: [{ use: [grab, claws] }, { use: [bite, claws] }] }
  - name: bite
    on: demand
    only: target is grappled by me or target is charmed by me or target is incapacitated or target is restrained
    damage: 2d6 necrotic
    drain: damage
    then:
      steps:
        - { heal: damage, below: 100% }
        - { when: not critical, sure: true, damage: 1d6+3 piercing }
        - { when: critical, sure: true, damage: 2d6+3 piercing }
  - { name: claws, on: demand, damage: 2d4+3 slashing }
  - name: grab
    on: demand
    when: grappled by me = 0
    status: { name: grappled, escape: { dc: 13, ability: str } }
noEffect: [Spider Climb, Vampire Weaknesses]
