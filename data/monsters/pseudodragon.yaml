name: Pseudodragon
system: srd
type: dragon
size: tiny
cr: 1/4
health: 7
armor: 13
initiative: 2
saves: { str: -2, dex: 2, con: 1, int: 0, wis: 1, cha: 0 }
attack: 4
traits: [blindsight, magic resistance]
actions:
  - name: sting
    damage: 1d4+2 piercing
    then:
      save: { dc: 11, ability: con }
      status: { name: poisoned, until: rest }
      then: { when: margin >= 5, sure: true, status: { name: asleep, while: self is poisoned } }
  - { name: bite, on: demand, damage: 1d4+2 piercing }
noEffect: [Keen Senses, Limited Telepathy]
