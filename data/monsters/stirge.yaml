# It lets go after two draughts of about 10 health.
name: Stirge
system: srd
type: beast
size: tiny
cr: 1/8
health: 2
armor: 14
initiative: 3
saves: { str: -3, dex: 3, con: 0, int: -4, wis: -1, cha: -2 }
attack: 5
actions:
  - name: blood drain
    when: tapped by me = 0
    damage: 1d4+3 piercing
    status:
      name: tapped
      stacks: true
      turns: 2
      bleed: 1d4+3
      while: giver health > 0 and health > 0
