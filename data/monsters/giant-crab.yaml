name: Giant Crab
system: srd
type: beast
size: medium
cr: 1/8
health: 13
armor: 15
initiative: 2
saves: { str: 1, dex: 2, con: 0, int: -5, wis: -1, cha: -4 }
attack: 3
traits: [blindsight]
actions:
  - name: claw
    damage: 1d6+1 bludgeoning
    then:
      when: grappled by me < 2
      sure: true
      status: { name: grappled, escape: { dc: 11, ability: str } }
noEffect: [Amphibious]
