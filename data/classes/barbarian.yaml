# Path of the Berserker.
name: Barbarian
vars:
  main: { 1: 3, 4: 4, 8: 5, 20: 7 }
  con: { 1: 2, 20: 4 }
  proficiency: ($level + 7) / 4
  blow: 1d12 + $main slashing
system: srd
type: humanoid
level: $level
health: 5 + (7 + $con) * $level
hitDice: ${level}d12 + $con * $level
armor: { 1: 14, 3: 16, 5: 17 }
# From level 7, 3 more stands for advantage.
initiative: { 1: 2, 7: 5 }
saves: { str: $main + $proficiency, dex: 2, con: $con + $proficiency, int: -1, wis: 1, cha: 0 }
attack: $main + $proficiency
attacks: { 1: 1, 5: 2 }
weapon: greataxe
damage: $blow
pools: { 11: { endurance: { size: 5, per: rest } } }
traits:
  - 2:
      {
        name: danger sense,
        saveAdvantage: true,
        when: blow is dex and self is not blinded and can act,
      }
  - 2: { name: reckless attack, when: health > 25%, traits: [reckless] }
  - 5: magic weapons
actions:
  - name: rage
    bonus: true
    uses: { 1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: "" }
    to: self
    status:
      name: raging
      turns: { 1: 10, 15: "" }
      while: health > 0
      resist: [bludgeoning, piercing, slashing]
      immune: { 6: [charmed, frightened] }
      traits:
        - { damage: { 1: 2, 9: 3, 16: 4 }, when: melee }
        - { saveAdvantage: true, when: blow is str }
  # A third frenzy in a day would bring exhaustion that tells in a fight.
  - 3:
      name: frenzy
      on: turn start
      when: self is raging
      uses: 2
      to: self
      status:
        name: frenzied
        while: self is raging
        actions: [{ name: frenzied blow, bonus: true, damage: $blow }]
  - 9:
      name: brutal critical
      on: hit
      when: critical and weapon
      damage: { 9: 1d12 magical slashing, 13: 2d12 magical slashing, 17: 3d12 magical slashing }
  - 11:
      name: relentless rage
      on: about to drop
      when: self is raging
      cost: endurance
      to: self
      save: { dc: 30 - 5 * endurance left, ability: con }
      else: { lessen: damage - health - temporary + 1 }
  - 14:
      {
        name: retaliation,
        on: took damage,
        when: melee,
        cost: reaction,
        attack: $main + $proficiency,
        damage: $blow,
      }
