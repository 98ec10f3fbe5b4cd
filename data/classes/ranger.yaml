# Hunter, with the Archery style.
name: Ranger
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  wis: { 1: 2, 12: 3, 16: 4, 19: 5 }
system: srd
type: humanoid
level: $level
health: 4 + 8 * $level
hitDice: ${level}d10 + 2 * $level
armor: { 1: 16, 5: 17 }
initiative: $main
saves: { str: 1 + $proficiency, dex: $main + $proficiency, con: 2, int: 0, wis: $wis, cha: -1 }
attack: { 1: $main + $proficiency, 2: $main + $proficiency + 2 }
attacks: { 1: 1, 5: 2 }
weapon: longbow
ranged: true
damage: 1d8 + $main piercing
traits:
  5:
    - magic weapons
    - 7: { name: steel will, saveAdvantage: true, when: blow is frightened }
    - 15: uncanny dodge
    - 18: { name: feral senses, traits: [blindsight] }
actions:
  3:
    - {
        name: colossus slayer,
        on: about to hit,
        when: weapon and target is hurt,
        uses: 1,
        per: any turn,
        extra: 1d8,
      }
spellcasting:
  2:
    level: $level
    dc: 8 + $wis + $proficiency
    attack: $wis + $proficiency
    modifier: $wis
    slots:
      - { 2: 2, 3: 3, 5: 4 }
      - { 5: 2, 7: 3 }
      - { 9: 2, 11: 3 }
      - { 13: 1, 15: 2, 17: 3 }
      - { 17: 1, 19: 2 }
    spells:
      - { name: cure wounds, only: target health = 0 }
      - 9: conjure animals
      - { 2: hunter's mark, 9: { name: hunter's mark, when: slot 3 left = 0 or round > 1 } }
