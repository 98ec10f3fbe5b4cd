# It bites and leaves on one turn, and returns and bites on the next.
name: Phase Spider
system: srd
type: monstrosity
size: large
cr: 3
health: 32
armor: 13
initiative: 2
saves: { str: 2, dex: 2, con: 1, int: -2, wis: 0, cha: -2 }
attack: 4
traits:
  - numbing venom
  - name: ethereal jaunt
    actions:
      - { name: return, bonus: true, end: ethereal }
      - { on: after action, bonus: true, to: self, status: { name: ethereal, untouchable: true } }
actions:
  - name: bite
    damage: 1d10+2 piercing
    then: { save: { dc: 11, ability: con, half: true }, damage: 4d8 poison }
noEffect: [Spider Climb, Web Walker]
