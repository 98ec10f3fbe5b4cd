# Mist can do nothing, so it takes its own form at once.
name: "Vampire, Mist Form"
system: srd
type: undead (shapechanger)
size: medium
cr: 13
health: 144
armor: 16
initiative: 4
saves: { str: 4, dex: 9, con: 4, int: 3, wis: 7, cha: 9 }
resist: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
traits:
  - legendary resistance
  - { name: regeneration, with: { amount: 20, unless: blow is radiant } }
  - name: mist
    immune: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    traits: [{ saveAdvantage: true, when: blow is str or blow is dex or blow is con }]
actions:
  - name: shapechanger
    steps: [{ summon: { name: vampire, health: health } }, { to: self, slay: true }]
noEffect:
  - Misty Escape
  - Spider Climb
  - Vampire Weaknesses
  - Move
  - Unarmed Strike
  - Bite (Costs 2 Actions)
