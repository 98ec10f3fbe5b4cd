name: Duergar
system: srd
type: humanoid (dwarf)
size: medium
cr: 1
health: 26
armor: 16
initiative: 0
saves: { str: 2, dex: 0, con: 2, int: 0, wis: 0, cha: -1 }
resist: [poison]
attack: 4
weapon: war pick
damage: 1d8+2 piercing
traits: [duergar resilience]
actions:
  - name: enlarge
    uses: 1
    per: rest
    to: self
    end: unseen
    status:
      name: enlarged
      turns: 10
      damage: 1d8
      traits: [{ saveAdvantage: true, when: blow is str }]
  - { name: javelin, on: demand, damage: 1d6+2 piercing }
  - { name: invisibility, on: fight start, concentration: true, to: self, status: unseen }
noEffect: [Sunlight Sensitivity]
