name: Night Hag
system: srd
type: fiend
size: medium
cr: 5
health: 112
armor: 17
initiative: 2
saves: { str: 4, dex: 2, con: 3, int: 3, wis: 2, cha: 3 }
resist:
  - cold
  - fire
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [charmed]
attack: 7
weapon: claws
damage: 2d8+4 slashing
traits: [magic resistance]
spellcasting:
  dc: 14
  attack: 6
  modifier: 3
  spells:
    - { name: sleep, uses: 2, when: foes > 1 and round > 2 }
    - { name: ray of enfeeblement, uses: 2, when: first turn and ally stands }
    - { name: magic missile, when: health < 50% }
noEffect:
  [Night Hag Items, Change Shape, Etherealness, Nightmare Haunting, Detect Magic, Plane Shift]
