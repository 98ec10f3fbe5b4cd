# Life Domain. Disciple of Life and Supreme Healing are written into the healing spells.
name: Cleric
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  d4: { 1: d4, 17: " * 4" }
  d8: { 1: d8, 17: " * 8" }
system: srd
type: humanoid
level: $level
health: 3 + 7 * $level
hitDice: ${level}d8 + 2 * $level
armor: { 1: 18, 5: 19, 7: 20 }
initiative: 0
saves: { str: 2, dex: 0, con: 2, int: -1, wis: $main + $proficiency, cha: 1 + $proficiency }
attack: 2 + $proficiency
weapon: mace
damage: 1d6 + 2 bludgeoning
pools: { 2: { channel divinity: { size: { 2: 1, 6: 2, 18: 3 }, per: rest } } }
traits:
  - 5: magic weapons
  - 8:
      {
        name: divine strike,
        when: weapon and not spell,
        damage: { 8: 1d8 radiant, 14: 2d8 radiant },
      }
actions:
  - 2:
      name: turn undead
      cost: channel divinity
      targets: 6
      only: target is undead and target can act and target ally stands
      save: { dc: spell dc, ability: wis }
      status:
        name: turned
        turns: 10
        skip: true
        actions: [{ on: took damage, end: turned, quiet: true }]
      then:
        5:
          {
            only:
              {
                5: target cr <= 0.5,
                8: target cr <= 1,
                11: target cr <= 2,
                14: target cr <= 3,
                17: target cr <= 4,
              },
            slay: true,
          }
  # It is shared between the two who are worst off.
  - 2:
      name: preserve life
      cost: channel divinity
      when: fallen > 0 or health < 25%
      to: allies
      times: 2
      below: 45%
      heal: min(5 * $level / 2, target full / 2 - target health)
spellcasting:
  level: $level
  dc: 8 + $main + $proficiency
  attack: $main + $proficiency
  modifier: $main
  slots:
    - { 1: 2, 2: 3, 3: 4 }
    - { 3: 2, 4: 3 }
    - { 5: 2, 6: 3 }
    - { 7: 1, 8: 2, 9: 3 }
    - { 9: 1, 10: 2, 18: 3 }
    - { 11: 1, 19: 2 }
    - { 13: 1, 20: 2 }
    - { 15: 1 }
    - { 17: 1 }
  spells:
    - 5: { name: mass healing word, heal: (1 + upcast)$d4 + modifier + 2 + slot }
    - name: healing word
      heal: (1 + upcast)$d4 + modifier + 2 + slot
      then: { 6: { to: self, below: 100%, heal: 2 + slot } }
    - 5: revivify
    # Cast first, it would leave room only for a cantrip, and so bar the greater cures.
    - 3:
        {
          name: spiritual weapon,
          when: self is not spiritual weapon and (self is concentrating or round > 1),
        }
      11: { name: spiritual weapon, on: after action }
    - 17: mass heal
    - 11: { name: heal, heal: 72 + slot + 10 * upcast }
    - 9: { name: mass cure wounds, heal: (3 + upcast)$d8 + modifier + 2 + slot }
    - 9: death ward
    - 15: holy aura
    - 13: { name: fire storm, minFoes: 3 }
    - 5: spirit guardians
    - bless
    - 11: harm
    - 9: flame strike
    - 3: lesser restoration
    - { name: guiding bolt, when: slot 1 left > 1 }
    - spare the dying
    - sacred flame
