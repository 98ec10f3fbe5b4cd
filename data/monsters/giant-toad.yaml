name: Giant Toad
system: srd
type: beast
size: large
cr: 1
health: 39
armor: 11
initiative: 1
saves: { str: 2, dex: 1, con: 1, int: -4, wis: 0, cha: -4 }
attack: 4
actions:
  - name: swallow
    when: swallowed by me = 0
    only: target is grappled by me and target size <= 3
    damage: 1d10+2 piercing + 1d10 poison
    end: grappled
    status: { name: swallowed, with: { dice: 3d6 } }
  - name: bite
    only: target is grappled by me or grappled by me = 0
    damage: 1d10+2 piercing + 1d10 poison
    status: { name: grappled, traits: [restrained], escape: { dc: 13, ability: str } }
noEffect: [Amphibious, Standing Leap]
