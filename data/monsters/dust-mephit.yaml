name: Dust Mephit
system: srd
type: elemental
size: small
cr: 1/2
health: 17
armor: 12
initiative: 2
saves: { str: -3, dex: 2, con: 0, int: -1, wis: 0, cha: 0 }
immune: [poison, poisoned]
vulnerable: [fire]
attack: 4
weapon: claws
damage: 1d4+2 slashing
traits:
  - name: death burst
    actions:
      - on: dropped to 0
        to: foes
        save: { dc: 10, ability: con }
        status: { name: blinded, turns: 10, shake: { dc: 10, ability: con } }
spellcasting: { dc: 10, attack: 2, modifier: 0, spells: [{ name: sleep, uses: 1 }] }
actions:
  - name: blinding breath
    recharge: 6
    targets: 2
    save: { dc: 10, ability: dex }
    status: { name: blinded, turns: 10, shake: { dc: 10, ability: dex } }
