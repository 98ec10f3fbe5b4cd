name: Djinni
system: srd
type: elemental
size: large
cr: 11
health: 161
armor: 17
initiative: 2
saves: { str: 5, dex: 6, con: 6, int: 2, wis: 7, cha: 9 }
immune: [lightning, thunder]
attack: 9
weapon: scimitar
attacks: 3
damage: 2d6+5 slashing + 1d6 thunder
spellcasting:
  dc: 17
  attack: 9
  modifier: 5
  spells:
    - { name: invisibility, on: fight start, uses: 1 }
    - { name: plane shift, uses: 1, when: foes > 1 }
    - { name: thunderwave, on: demand }
actions:
  - { name: spells }
  - name: create whirlwind
    uses: 1
    per: fight
    when: ally stands
    concentration: true
    target: strongest
    tags: [magical]
    save: { dc: 18, ability: str }
    status: { name: restrained, escape: { dc: 18, ability: str } }
noEffect:
  - Elemental Demise
  - Detect Evil and Good
  - Detect Magic
  - Create Food and Water
  - Tongues
  - Wind Walk
  - Conjure Elemental
  - Creation
  - Gaseous Form
  - Major Image
