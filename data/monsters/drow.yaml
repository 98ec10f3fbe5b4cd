name: Drow
system: srd
type: humanoid (elf)
size: medium
cr: 1/4
health: 13
armor: 15
initiative: 2
saves: { str: 0, dex: 2, con: 0, int: 0, wis: 0, cha: 1 }
attack: 4
traits: [fey ancestry]
# About one of a band casts, and the rest shoot.
spellcasting:
  dc: 11
  attack: 0
  modifier: 1
  spells:
    [
      {
        name: faerie fire,
        uses: 1,
        when: allies >= 2 and first turn and d100 * (allies + 1) <= 100,
      },
    ]
actions:
  - { name: spells }
  - name: hand crossbow
    ranged: true
    damage: 1d6+2 piercing
    then:
      save: { dc: 13, ability: con }
      status: { name: poisoned, until: rest }
      then: { when: margin >= 5, sure: true, status: { name: asleep, while: self is poisoned } }
  - { name: shortsword, on: demand, damage: 1d6+2 piercing }
noEffect: [Sunlight Sensitivity, Dancing Lights, Darkness]
