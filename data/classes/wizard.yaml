# School of Evocation.
name: Wizard
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  # The highest level of slot that a rest can restore, and how many there are.
  top: min(5, ($level + 1) / 2)
  tops: { 1: 2, 2: 3, 3: 2, 4: 3, 5: 2, 6: 3, 7: 1, 8: 2, 9: 1, 10: 2, 18: 3 }
system: srd
type: humanoid
level: $level
health: 2 + 6 * $level
hitDice: ${level}d6 + 2 * $level
armor: 12
initiative: 2
saves: { str: -1, dex: 2, con: 2, int: $main + $proficiency, wis: 1 + $proficiency, cha: 0 }
attack: 2 + $proficiency
weapon: dagger
damage: 1d4 + 2 piercing
pools: { recovery: 1 }
traits:
  5:
    - magic weapons
    - 10:
        name: empowered evocation
        spellDamage: $main
        when: blow is not scorching ray and blow is not disintegrate and blow is not finger of death and blow is not acid splash
actions:
  - name: arcane recovery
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
      name: arcane recovery
      on: rest
      cost: recovery
      when: slot 3 left < 3
      gain: { 7: { slot 3: 1, slot 1: 1 }, 11: { slot 3: 2 }, 17: { slot 3: 3 } }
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
    - mage armor
    - { 1: shield, 18: { name: shield, slot: 0 } }
    - 5: counterspell
    - 17: meteor swarm
    - 15: sunburst
    # Overchannel, for the once a day that it is harmless.
    - 14: { name: cone of cold, uses: 1, slot: 5, damage: (64 + 8 * upcast) cold }
    - 11: chain lightning
    - 13: { name: finger of death, only: target is not undead }
    - 11: disintegrate
    - 9: cone of cold
    # A signature spell.
    - 20: { name: fireball, uses: 1, per: rest }
    - 5: fireball
    - 5: { name: fireball, minFoes: 1, only: target health > 30 }
    - 7: ice storm
    - { 1: sleep, 5: "" }
    - { 3: shatter, 11: "" }
    - { 3: scorching ray, 10: "" }
    - { name: magic missile, when: { 2: slot 1 left > 1, 18: "" } }
    # Potent Cantrip.
    - 6: { name: acid splash, minFoes: 2, save: { dc: spell dc, ability: dex, half: true } }
    - fire bolt
    - ray of frost
