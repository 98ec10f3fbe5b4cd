# A boss that grows with the party. `sweep --vary level=1..10` moves every $level together.
vars: { level: 5 }
party:
  - 2 fighter $level
  - cleric $level
  - wizard $level
enemies:
  - name: Champion
    health: 30 + 34 * $level
    armor: 13 + $level / 3
    attack: 4 + $level / 2
    attacks: 2
    damage: ${level}d8 + 2 slashing
