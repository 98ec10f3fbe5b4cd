name: "Wereboar, Human Form"
system: srd
type: humanoid (human)
size: medium
cr: 4
health: 78
armor: 10
initiative: 0
saves: { str: 3, dex: 0, con: 2, int: 0, wis: 0, cha: -1 }
immune:
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
attack: 5
weapon: maul
attacks: 2
damage: 2d6+3 bludgeoning
traits: [{ name: relentless, with: { amount: 14 } }]
noEffect: [Shapechanger]
