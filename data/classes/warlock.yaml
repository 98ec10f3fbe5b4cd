# The Fiend, with Agonizing Blast and Armor of Shadows.
name: Warlock
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  slots: { 1: 1, 2: 2, 11: 3, 17: 4 }
system: srd
type: humanoid
level: $level
health: 3 + 7 * $level
hitDice: ${level}d8 + 2 * $level
armor: { 1: 13, 2: 15 }
initiative: 2
saves: { str: -1, dex: 2, con: 2, int: 0, wis: 1 + $proficiency, cha: $main + $proficiency }
attack: 2 + $proficiency
weapon: dagger
damage: 1d4 + 2 piercing
traits:
  5:
    - magic weapons
    - 10: { name: fiendish resilience, resist: [slashing unless magical or silvered] }
actions:
  - { name: dark one's blessing, on: dropped someone, temporary: $main + $level }
  - 6:
      {
        name: dark one's own luck,
        on: about to fail a save,
        when: margin <= 5,
        uses: 1,
        per: rest,
        adjust: 1d10,
      }
  - 14:
      name: hurl through hell
      on: hit
      when: attack and target is not fiend and target health > 50
      uses: 1
      damage: 10d10 psychic
      status: { name: hurled, until: giver turn end, skip: true, untouchable: true }
  - 20:
      { name: eldritch master, on: fight end, when: slot 5 left = 0, uses: 1, gain: { slot 5: 4 } }
spellcasting:
  level: $level
  dc: 8 + $main + $proficiency
  attack: $main + $proficiency
  modifier: $main
  per: rest
  slots:
    1: [$slots]
    3: [0, $slots]
    5: [0, 0, $slots]
    7: [0, 0, 0, $slots]
    9: [0, 0, 0, 0, $slots]
  spells:
    - 5: counterspell
    - { name: hellish rebuke, when: { 1: target is foe, 3: target is foe and foes = 1 } }
    - 17: { name: foresight, uses: 1 }
    - 15:
        {
          name: power word stun,
          uses: 1,
          only: target health <= 150 and target health > 60 and target can act,
        }
    - 11: { name: circle of death, uses: 1 }
    - 13: { name: finger of death, uses: 1, only: target is not undead }
    - { 1: burning hands, 3: shatter, 5: fireball }
    - 9: { name: hold monster, when: ally stands }
    - { 3: scorching ray, 11: "" }
    - { 1: eldritch blast, 2: { name: eldritch blast, damage: 1d10 + $main force } }
