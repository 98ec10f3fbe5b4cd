name: Ice Mephit
system: srd
type: elemental
size: small
cr: 1/2
health: 21
armor: 11
initiative: 1
saves: { str: -2, dex: 1, con: 0, int: -1, wis: 0, cha: 1 }
immune: [cold, poison, poisoned]
vulnerable: [bludgeoning, fire]
attack: 3
weapon: claws
damage: 1d4+1 slashing + 1d4 cold
traits: [{ name: death burst, with: { dc: 10, dice: 1d8, damage: slashing, targets: 1 } }]
actions:
  - name: frost breath
    recharge: 6
    targets: 2
    save: { dc: 10, ability: dex, half: true }
    damage: 2d4 cold
noEffect: [False Appearance, Fog Cloud, Innate Spellcasting]
