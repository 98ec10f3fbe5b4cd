name: Giant Scorpion
system: srd
type: beast
size: large
cr: 3
health: 52
armor: 15
initiative: 1
saves: { str: 2, dex: 1, con: 2, int: -5, wis: -1, cha: -4 }
attack: 4
traits: [blindsight]
actions:
  - { name: multiattack, steps: [{ use: claw, times: 2 }, { use: sting }] }
  - name: claw
    on: demand
    damage: 1d8+2 bludgeoning
    then:
      when: grappled by me < 2
      sure: true
      status: { name: grappled, escape: { dc: 12, ability: str } }
  - name: sting
    on: demand
    damage: 1d10+2 piercing
    then: { save: { dc: 12, ability: con, half: true }, damage: 4d10 poison }
