name: Steam Mephit
system: srd
type: elemental
size: small
cr: 1/4
health: 21
armor: 10
initiative: 0
saves: { str: -3, dex: 0, con: 0, int: 0, wis: 0, cha: 1 }
immune: [fire, poison, poisoned]
attack: 2
weapon: claws
damage: 1d4 slashing + 1d4 fire
traits:
  - name: death burst
    actions: [{ on: dropped to 0, to: foes, save: { dc: 10, ability: dex }, damage: 1d8 fire }]
spellcasting: { dc: 11, attack: 3, modifier: 1, spells: [{ name: blur, uses: 1 }] }
actions:
  - name: steam breath
    recharge: 6
    targets: 2
    save: { dc: 10, ability: dex, half: true }
    damage: 1d8 fire
