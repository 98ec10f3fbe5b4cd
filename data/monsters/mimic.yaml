name: Mimic
system: srd
type: monstrosity (shapechanger)
size: medium
cr: 2
health: 58
armor: 12
initiative: 1
saves: { str: 3, dex: 1, con: 2, int: -3, wis: 1, cha: -1 }
immune: [acid, prone]
attack: 5
traits:
  - grappler
  - name: adhesive
    actions:
      - on: hit
        when: blow is pseudopod
        only: target size <= 5
        status: { name: grappled, escape: { dc: 13, ability: str } }
actions:
  - { name: bite, only: target is grappled by me, damage: 1d8+3 piercing + 1d8 acid }
  - { name: pseudopod, damage: 1d8+3 bludgeoning }
noEffect: [Shapechanger, False Appearance (Object Form Only)]
