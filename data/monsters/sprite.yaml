name: Sprite
system: srd
type: fey
size: tiny
cr: 1/4
health: 2
armor: 15
initiative: 4
saves: { str: -4, dex: 4, con: 0, int: 2, wis: 1, cha: 0 }
attack: 6
actions:
  - name: shortbow
    ranged: true
    damage: 1 piercing
    then:
      save: { dc: 10, ability: con }
      status: { name: poisoned, turns: 10 }
      then: { when: margin >= 5, sure: true, status: { name: asleep, while: self is poisoned } }
  - { name: longsword, on: demand, attack: 2, damage: 1 slashing }
  - { name: invisibility, on: fight start, concentration: true, to: self, status: unseen }
noEffect: [Heart Sight]
