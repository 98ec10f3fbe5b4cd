name: Troll
system: srd
type: giant
size: large
cr: 5
health: 84
armor: 15
initiative: 1
saves: { str: 4, dex: 1, con: 5, int: -2, wis: -1, cha: -2 }
attack: 7
traits:
  # It dies only when its turn starts at 0 health after fire or acid.
  - name: regeneration
    actions:
      - on: about to take damage
        when: blow is fire or blow is acid
        to: self
        quiet: true
        status: { name: seared, until: bearer turn end }
      - { on: turn start, whileDown: true, when: self is not seared, heal: 10 }
      - { on: turn start, whileDown: true, when: health = 0, to: self, slay: true, quiet: true }
actions:
  - name: multiattack
    steps: [{ use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 1d6+4 piercing }
  - { name: claw, on: demand, damage: 2d6+4 slashing }
noEffect: [Keen Smell]
