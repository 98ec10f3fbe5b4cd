name: Magma Mephit
system: srd
type: elemental
size: small
cr: 1/2
health: 22
armor: 11
initiative: 1
saves: { str: -1, dex: 1, con: 1, int: -2, wis: 0, cha: 0 }
immune: [fire, poison, poisoned]
vulnerable: [cold]
attack: 3
weapon: claws
damage: 1d4+1 slashing + 1d4 fire
traits: [{ name: death burst, with: { dc: 11, dice: 2d6, damage: fire, targets: 1 } }]
spellcasting: { dc: 10, attack: 2, modifier: 0, spells: [{ name: heat metal, uses: 1 }] }
actions:
  - name: fire breath
    recharge: 6
    targets: 2
    save: { dc: 11, ability: dex, half: true }
    damage: 2d6 fire
noEffect: [False Appearance]
