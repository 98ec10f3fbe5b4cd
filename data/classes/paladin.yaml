# Oath of Devotion, with the Dueling style. The slots go on smites.
name: Paladin
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  cha: { 1: 2, 12: 3, 16: 4, 19: 5 }
  style: { 1: 0, 2: 2 }
system: srd
type: humanoid
level: $level
health: 4 + 8 * $level
hitDice: ${level}d10 + 2 * $level
armor: { 1: 18, 3: 19, 5: 20 }
initiative: 0
saves: { str: $main, dex: 0, con: 2, int: -1, wis: 1 + $proficiency, cha: $cha + $proficiency }
immune: { 3: [diseased] }
attack: $main + $proficiency
attacks: { 1: 1, 5: 2 }
weapon: longsword
damage: 1d8 + ($main + $style) slashing
traits:
  5:
    - magic weapons
    - 11: { name: improved divine smite, when: melee, damage: 1d8 radiant }
    - 15:
        name: purity of spirit
        when: target is aberration or target is celestial or target is elemental or target is fey or target is fiend or target is undead
        guarded: true
actions:
  # The pool is spent in two halves.
  - { name: lay on hands, uses: 2, to: other allies, only: target health = 0, heal: 5 * $level / 2 }
  - 2:
      name: divine smite
      on: about to hit
      when: melee and (critical or target health > 12)
      slot: 1
      extra: (min(5, 1 + slot) + (target is undead or target is fiend))d8 radiant
  - 3:
      name: turn the unholy
      tags: [turn undead]
      uses: 1
      per: rest
      targets: 6
      only: (target is undead or target is fiend) and target can act and target allies > 1
      save: { dc: spell dc, ability: wis }
      status:
        name: turned
        turns: 10
        skip: true
        actions: [{ on: took damage, end: turned, quiet: true }]
  - 6:
      name: aura of protection
      on: fight start
      to: allies
      targets: all
      status:
        name: protected
        when: giver health > 0
        saves: $cha
        immune: { 7: [charmed], 10: [charmed, frightened] }
  - 14:
      name: cleansing touch
      uses: $cha
      to: other allies
      only: target health > 0 and not target can act
      end: spells
  - 20:
      name: holy nimbus
      uses: 1
      minFoes: 3
      to: self
      status:
        name: holy nimbus
        turns: 10
        actions: [{ on: foe turn start, uses: 6, per: turn, damage: 10 radiant, tags: [magical] }]
spellcasting:
  2:
    level: $level
    dc: 8 + $cha + $proficiency
    attack: $cha + $proficiency
    modifier: $cha
    slots:
      - { 2: 2, 3: 3, 5: 4 }
      - { 5: 2, 7: 3 }
      - { 9: 2, 11: 3 }
      - { 13: 1, 15: 2, 17: 3 }
      - { 17: 1, 19: 2 }
    spells: { 5: [{ name: shield of faith, when: slot 1 left > 2 }] }
