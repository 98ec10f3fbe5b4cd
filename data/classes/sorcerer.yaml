# Draconic Bloodline, of a red dragon.
name: Sorcerer
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
system: srd
type: humanoid
level: $level
health: 2 + 7 * $level
hitDice: ${level}d6 + 2 * $level
armor: 15
initiative: 2
saves: { str: -1, dex: 2, con: 2 + $proficiency, int: 0, wis: 1, cha: $main + $proficiency }
attack: 2 + $proficiency
weapon: dagger
damage: 1d4 + 2 piercing
pools: { 3: { sorcery points: $level } }
traits:
  5:
    - magic weapons
    - 6:
        {
          name: elemental affinity,
          spellDamage: $main,
          when: blow is fire and blow is not scorching ray,
        }
actions:
  # A quickened spell and a cantrip come to the same as a spell and a quickened cantrip.
  3:
    - {
        name: quickened spell,
        on: after action,
        bonus: true,
        cost: { sorcery points: 2 },
        use: [fire bolt, ray of frost],
      }
    - 20: { name: sorcerous restoration, on: rest, gain: { sorcery points: 4 } }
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
    - shield
    - 5: counterspell
    - 17: meteor swarm
    - 15: sunburst
    - 11: chain lightning
    - 13: { name: finger of death, only: target is not undead }
    - 11: disintegrate
    - 9: { name: cone of cold, minFoes: 3 }
    - 5: fireball
    - 5: { name: fireball, minFoes: 1, only: target health > 30 }
    - { 3: shatter, 11: "" }
    - 3: scorching ray
    - { 1: burning hands, 5: "" }
    - { 1: { name: magic missile, when: slot 1 left > 1 }, 6: "" }
    - fire bolt
    - ray of frost
