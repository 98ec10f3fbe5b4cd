name: Shambling Mound
system: srd
type: plant
size: large
cr: 5
health: 136
armor: 15
initiative: -1
saves: { str: 4, dex: -1, con: 3, int: -3, wis: 0, cha: -3 }
resist: [cold, fire]
immune: [lightning, blinded, deafened, exhaustion]
attack: 7
pools: { hits: { size: 2, start: 0 } }
traits: [blindsight, lightning absorption]
actions:
  - { name: multiattack, steps: [{ gain: { hits: -2 } }, { to: foes, use: slams }] }
  - { name: slam, on: demand, damage: 2d8+4 bludgeoning, then: { gain: { hits: 1 } } }
  - { name: slams, on: demand, quiet: true, steps: [{ use: slam, times: 2 }, { use: engulf }] }
  - name: engulf
    on: demand
    when: hits left = 2 and grappled by me = 0
    only: target size <= 3
    sure: true
    status:
      name: grappled
      traits: [restrained, blinded]
      escape: { dc: 14, ability: str }
      actions:
        - name: crush
          on: foe turn start
          when: target is giver
          to: self
          save: { dc: 14, ability: con }
          damage: 2d8+4 bludgeoning
