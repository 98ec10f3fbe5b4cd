# Circle of the Land, of the mountains.
name: Druid
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  # The highest level of slot that a rest can restore, and how many there are.
  top: min(5, ($level + 1) / 2)
  tops: { 1: 2, 2: 3, 3: 2, 4: 3, 5: 2, 6: 3, 7: 1, 8: 2, 9: 1, 10: 2, 18: 3 }
system: srd
type: humanoid
level: $level
health: 3 + 7 * $level
hitDice: ${level}d8 + 2 * $level
armor: { 1: 15, 3: 16 }
initiative: 2
saves: { str: -1, dex: 2, con: 2, int: 1 + $proficiency, wis: $main + $proficiency, cha: 0 }
immune: { 10: [poison, poisoned, diseased] }
attack: 2 + $proficiency
weapon: scimitar
damage: 1d6 + 2 slashing
pools: { 2: { recovery: 1 } }
traits:
  5:
    - magic weapons
    - 10:
        {
          name: nature's ward,
          when: target is elemental or target is fey,
          immune: [charmed, frightened],
        }
actions:
  # A wolf, then a black bear, then a brown bear. The beast's health is temporary health.
  - 2:
      name: wild shape
      uses: { 2: 2, 20: "" }
      per: { 2: rest, 20: "" }
      when: health < 30% and fallen = 0 and self is not beast form
      steps:
        - temporary: { 2: 11, 4: 19, 8: 34 }
        - to: self
          status:
            name: beast form
            while: temporary > 0 and fallen = 0
            baseArmor: { 2: 13, 4: 11 }
            noSpells: { 2: true, 18: "" }
            actions:
              2: [{ name: bite, attack: 4, damage: 2d4+2 piercing }]
              4:
                [
                  {
                    name: bite and claws,
                    steps:
                      [
                        { attack: 3, damage: 1d6+2 piercing },
                        { attack: 3, damage: 2d4+2 slashing },
                      ],
                  },
                ]
              8:
                [
                  {
                    name: bite and claws,
                    steps:
                      [
                        { attack: 5, damage: 1d8+4 piercing },
                        { attack: 5, damage: 2d6+4 slashing },
                      ],
                  },
                ]
              18:
  - 2:
      name: natural recovery
      on: rest
      cost: recovery
      when: slot $top left < $tops
      gain:
        1: { slot 1: 1 }
        3: { slot 2: 1 }
        5: { slot 3: 1 }
        7: { slot 4: 1 }
        9: { slot 5: 1 }
        11: { slot 5: 1, slot 1: 1 }
        13: { slot 5: 1, slot 2: 1 }
        15: { slot 5: 1, slot 3: 1 }
        17: { slot 5: 1, slot 4: 1 }
        19: { slot 5: 2 }
  - 7:
      name: natural recovery
      on: rest
      cost: recovery
      when: slot 3 left < 3
      gain: { 7: { slot 3: 1, slot 1: 1 }, 11: { slot 3: 2 }, 17: { slot 3: 3 } }
  - 14:
      name: nature's sanctuary
      on: attacked
      when: target is beast or target is plant
      save: { dc: spell dc, ability: wis }
      then: { cancel: true }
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
    - { 1: healing word, 9: { name: healing word, when: fallen = 1 or slot 5 left = 0 } }
    - 17: foresight
    - 11: heal
    - 9: mass cure wounds
    - 15: sunburst
    - 13: fire storm
    - 9: { name: conjure animals, slot: 5 }
    - 5: conjure animals
    - 3: moonbeam
    - { 1: { name: entangle, only: target can act, when: slot 1 left > 1 }, 5: "" }
    - 5: lightning bolt
    - 7: blight
    - { 1: { name: thunderwave, when: slot 1 left > 1 }, 11: "" }
    - { 1: shillelagh, 11: produce flame }
