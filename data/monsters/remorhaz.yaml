name: Remorhaz
system: srd
type: monstrosity
size: huge
cr: 11
health: 195
armor: 17
initiative: 1
saves: { str: 7, dex: 1, con: 5, int: -3, wis: 0, cha: -3 }
immune: [cold, fire]
attack: 11
traits:
  - { name: heated body, with: { dice: 3d6 } }
  - { name: regurgitation, with: { amount: 30, dc: 15 } }
actions:
  - name: swallow
    only: target is grappled by me and target size <= 3
    damage: 6d10+7 piercing + 3d6 fire
    end: grappled
    status: { name: swallowed, with: { dice: 6d6 } }
  - name: bite
    only: target is grappled by me or grappled by me = 0
    damage: 6d10+7 piercing + 3d6 fire
    status: { name: grappled, traits: [restrained], escape: { dc: 17, ability: str } }
