name: Otyugh
system: srd
type: aberration
size: large
cr: 5
health: 114
armor: 14
initiative: 0
saves: { str: 3, dex: 0, con: 7, int: -2, wis: 1, cha: -2 }
attack: 6
actions:
  - name: tentacle slam
    when: grappled by me >= 2
    targets: 2
    only: target is grappled by me
    save: { dc: 14, ability: con, half: true }
    damage: 2d6+3 bludgeoning
    status: { name: stunned, until: giver turn end }
  - { name: multiattack, steps: [{ use: bite }, { use: tentacle, times: 2 }] }
  - name: bite
    on: demand
    tags: [disease]
    damage: 2d8+3 piercing
    status: { name: poisoned, until: long rest, avoid: { dc: 15, ability: con } }
  - name: tentacle
    on: demand
    damage: 1d8+3 bludgeoning + 1d8 piercing
    then:
      when: grappled by me < 2
      only: target size <= 3
      sure: true
      status: { name: grappled, traits: [restrained], escape: { dc: 13, ability: str } }
noEffect: [Limited Telepathy]
