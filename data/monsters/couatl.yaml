name: Couatl
system: srd
type: celestial
size: medium
cr: 4
health: 97
armor: 19
initiative: 5
saves: { str: 3, dex: 5, con: 5, int: 4, wis: 7, cha: 6 }
resist: [radiant]
immune: [psychic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
attack: 6
traits: [truesight, magic weapons]
spellcasting:
  dc: 14
  attack: 6
  modifier: 4
  spells:
    - { name: shield, uses: 3 }
    - { name: cure wounds, uses: 3 }
    - { name: lesser restoration, uses: 3 }
    - { name: greater restoration, uses: 1 }
    - { name: bless, uses: 3, when: allies >= 2 }
    - { name: protection from poison, on: demand, uses: 3 }
    - { name: sanctuary, on: demand, uses: 3 }
actions:
  - { name: spells }
  - name: bite
    only: target is not poisoned
    attack: 8
    damage: 1d6+5 piercing
    then:
      save: { dc: 13, ability: con }
      status: { name: poisoned, until: long rest }
      then:
        { sure: true, status: { name: unconscious, traits: [rousable], while: self is poisoned } }
  - name: constrict
    only: target size <= 3 and (target is grappled by me or grappled by me = 0)
    damage: 2d6+3 bludgeoning
    status: { name: grappled, traits: [restrained], escape: { dc: 15, ability: str } }
noEffect:
  - Shielded Mind
  - Change Shape
  - Detect Evil and Good
  - Detect Magic
  - Detect Thoughts
  - Create Food and Water
  - Dream
  - Scrying
