name: Ankheg
system: srd
type: monstrosity
size: large
cr: 2
health: 39
armor: 14
initiative: 0
saves: { str: 3, dex: 0, con: 1, int: -5, wis: 1, cha: -2 }
attack: 5
traits: [grappler]
actions:
  - name: acid spray
    recharge: 6
    when: grappled by me = 0
    save: { dc: 13, ability: dex, half: true }
    damage: 3d6 acid
  - name: bite
    only: target is grappled by me or grappled by me = 0
    damage: 2d6+3 slashing + 1d6 acid
    then:
      only: target size <= 4
      sure: true
      status: { name: grappled, escape: { dc: 13, ability: str } }
