name: Planetar
system: srd
type: celestial
size: large
cr: 16
health: 200
armor: 19
initiative: 5
saves: { str: 7, dex: 5, con: 12, int: 4, wis: 11, cha: 12 }
resist: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune: [charmed, exhaustion, frightened]
attack: 12
weapon: greatsword
attacks: 2
damage: 4d6+7 slashing + 5d8 radiant
traits: [truesight, angelic weapons, magic resistance]
spellcasting:
  dc: 20
  attack: 12
  modifier: 7
  spells:
    - { name: invisibility, on: fight start }
    - { name: blade barrier, uses: 3, when: foes > 4 }
    - { name: insect plague, uses: 1, when: foes > 4 }
    - { name: flame strike, on: demand, uses: 3 }
    - { name: dispel evil and good, on: demand, uses: 3 }
actions:
  - name: healing touch
    uses: 4
    to: other allies
    heal: 6d8+3
    end: [poisoned, blinded, deafened, diseased, cursed]
noEffect: [Divine Awareness, Detect Evil and Good, Raise Dead, Commune, Control Weather]
