# Thief, with a shortsword in each hand.
name: Rogue
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  dice: ($level + 1) / 2
system: srd
type: humanoid
level: $level
health: 3 + 7 * $level
hitDice: ${level}d8 + 2 * $level
armor: { 1: 11 + $main, 3: 12 + $main }
initiative: $main
saves:
  {
    str: -1,
    dex: $main + $proficiency,
    con: 2,
    int: 1 + $proficiency,
    wis: { 1: 1, 15: 1 + $proficiency },
    cha: 0,
  }
attack: $main + $proficiency
weapon: shortsword
damage: 1d6 + $main piercing
traits:
  - name: sneak attack
    with:
      dice: ${dice}d6
  - 5: magic weapons
  - 5: uncanny dodge
  - 7: evasion
  # It cancels the commonest causes of advantage.
  - 18:
      name: elusive
      guarded: true
      when: can act and (self is restrained or self is blinded or target is pack tactics and target ally stands)
actions:
  - {
      name: off hand,
      on: after action,
      bonus: true,
      to: foes,
      attack: $main + $proficiency,
      damage: 1d6 piercing,
    }
  - 17:
      name: thief's reflexes
      on: other turn end
      when: turns = 1 and can act and self is not surprised
      uses: 1
      per: fight
      steps:
        - { to: self, use: plain attack }
        - { to: foes, attack: $main + $proficiency, damage: 1d6 piercing }
  - 20:
      {
        name: stroke of luck,
        on: about to miss,
        when: sneak attack left > 0,
        uses: 1,
        per: rest,
        succeed: true,
      }
