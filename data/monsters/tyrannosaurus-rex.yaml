name: Tyrannosaurus Rex
system: srd
type: beast
size: huge
cr: 8
health: 136
armor: 13
initiative: 0
saves: { str: 7, dex: 0, con: 4, int: -4, wis: 1, cha: -1 }
attack: 10
traits:
  - name: one target each
    actions:
      - on: has struck
        when: blow is bite
        quiet: true
        status: { name: bitten, until: turn end }
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: tail }] }
  - name: bite
    on: demand
    only: target is grappled by me or grappled by me = 0
    damage: 4d12+7 piercing
    then:
      only: target size <= 3
      sure: true
      status: { name: grappled, traits: [restrained], escape: { dc: 17, ability: str } }
  - name: tail
    on: demand
    when: foes > 1
    only: target is not bitten
    damage: 3d8+7 bludgeoning
