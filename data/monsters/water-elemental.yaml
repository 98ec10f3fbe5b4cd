name: Water Elemental
system: srd
type: elemental
size: large
cr: 5
health: 114
armor: 14
initiative: 2
saves: { str: 4, dex: 2, con: 4, int: -3, wis: 0, cha: -1 }
resist: [acid, bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune:
  - poison
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
attack: 7
weapon: slam
attacks: 2
damage: 2d8+4 bludgeoning
actions:
  - name: whelm
    recharge: 4
    when: grappled by me = 0
    targets: 2
    save: { dc: 15, ability: str }
    damage: 2d8+4 bludgeoning
    then:
      only: target size <= 4
      sure: true
      status:
        name: grappled
        traits: [restrained]
        escape: { dc: 14, ability: str }
        actions:
          - name: crush
            on: foe turn start
            when: target is giver
            to: self
            damage: 2d8+4 bludgeoning
noEffect: [Water Form, Freeze]
