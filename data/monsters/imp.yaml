name: Imp
system: srd
type: fiend (devil)
size: tiny
cr: 1
health: 10
armor: 13
initiative: 3
saves: { str: -2, dex: 3, con: 1, int: 0, wis: 1, cha: 2 }
resist:
  - cold
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [fire, poison, poisoned]
attack: 5
traits: [magic resistance]
actions:
  - name: sting
    damage: 1d4+3 piercing
    then: { save: { dc: 11, ability: con, half: true }, damage: 3d6 poison }
  - { name: invisibility, on: fight start, concentration: true, to: self, status: unseen }
noEffect: [Shapechanger, Devil's Sight]
