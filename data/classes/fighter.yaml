# Champion, with the Dueling style and from level 10 Defense.
name: Fighter
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
system: srd
type: humanoid
level: $level
health: 4 + 8 * $level
hitDice: ${level}d10 + 2 * $level
armor: { 1: 18, 3: 19, 5: 20, 10: 21 }
initiative: { 1: 1, 7: 1 + ($proficiency + 1) / 2 }
saves: { str: $main + $proficiency, dex: 1, con: 2 + $proficiency, int: -1, wis: 1, cha: 0 }
attack: $main + $proficiency
attacks: { 1: 1, 5: 2, 11: 3, 20: 4 }
weapon: longsword
damage: 1d8 + ($main + 2) slashing
crit: { 3: { from: 19 }, 15: { from: 18 } }
traits:
  5:
    - magic weapons
    - 18: { name: survivor, when: health <= 50%, regenerate: 7 }
actions:
  - { name: second wind, bonus: true, uses: 1, per: rest, heal: 1d10 + $level }
  - 2: { name: action surge, on: after action, uses: { 2: 1, 17: 2 }, per: rest, use: action }
  - 9:
      name: indomitable
      on: about to fail a save
      when: blow is not mere damage or damage >= full / 4
      uses: { 9: 1, 13: 2, 17: 3 }
      reroll: true
