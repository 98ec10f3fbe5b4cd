# College of Lore.
name: Bard
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  die: { 1: 6, 5: 8, 10: 10, 15: 12 }
system: srd
type: humanoid
level: $level
health: 3 + 7 * $level
hitDice: ${level}d8 + 2 * $level
armor: { 1: 13, 3: 14 }
initiative: { 1: 2, 2: 2 + $proficiency / 2 }
saves: { str: -1, dex: 2 + $proficiency, con: 2, int: 0, wis: 1, cha: $main + $proficiency }
attack: 2 + $proficiency
weapon: rapier
damage: 1d8 + 2 piercing
pools: { inspiration: { size: $main, per: { 5: rest } } }
traits: { 5: [magic weapons] }
actions:
  - name: spells
  - name: bardic inspiration
    bonus: true
    cost: inspiration
    when: { 3: inspiration left > 2 }
    to: other allies
    only: target is not conjured
    target: strongest
    status:
      name: inspired
      actions:
        - {
            on: about to miss,
            when: margin >= -$die / 2,
            steps: [{ adjust: 1d$die }, { end: inspired }],
          }
        - {
            on: about to fail a save,
            when: margin <= $die / 2,
            steps: [{ adjust: 1d$die }, { end: inspired }],
          }
  - 2:
      name: song of rest
      on: rest
      to: allies
      targets: all
      heal: { 2: 1d6, 9: 1d8, 13: 1d10, 17: 1d12 }
  - 3:
      {
        name: cutting words,
        on: about to be hit,
        when: margin < $die / 2 and not critical,
        cost: { reaction: 1, inspiration: 1 },
        adjust: -1d$die,
      }
  - 3:
      {
        name: cutting words,
        on: ally about to be hit,
        when: margin < $die / 2 and not critical and ally is not conjured,
        cost: { reaction: 1, inspiration: 1 },
        adjust: -1d$die,
      }
  - 20:
      {
        name: superior inspiration,
        on: fight start,
        when: inspiration left = 0,
        gain: { inspiration: 1 },
      }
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
    - 6: counterspell
    - { 1: healing word, 9: { name: healing word, when: fallen = 1 or slot 5 left = 0 } }
    - 9: mass cure wounds
    - 17: { 17: foresight, 18: meteor swarm }
    - 15: power word stun
    - 14: chain lightning
    - 14: disintegrate
    - 10: cone of cold
    - 5: hypnotic pattern
    - 6: { name: fireball, only: target can act }
    - 9: hold monster
    - 3: { name: hold person, only: target is humanoid and target can act and target health > 30 }
    - 3: { name: shatter, only: target can act }
    - 1: sleep
      5:
    - 6: { name: fireball, minFoes: 1, only: target health > 30 and target is not hypnotized }
    - { name: faerie fire, when: ally stands and slot 1 left > 1 }
    - { 3: { name: shatter, minFoes: 1, only: target health > 20 and target can act }, 10: "" }
    - vicious mockery
