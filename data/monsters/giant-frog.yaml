name: Giant Frog
system: srd
type: beast
size: medium
cr: 1/4
health: 18
armor: 11
initiative: 1
saves: { str: 1, dex: 1, con: 0, int: -4, wis: 0, cha: -4 }
attack: 3
actions:
  - name: swallow
    when: swallowed by me = 0
    only: target is grappled by me and target size <= 2
    damage: 1d6+1 piercing
    end: grappled
    status: { name: swallowed, with: { dice: 2d4 } }
  - name: bite
    only: target is grappled by me or grappled by me = 0
    damage: 1d6+1 piercing
    status: { name: grappled, traits: [restrained], escape: { dc: 11, ability: str } }
noEffect: [Amphibious, Standing Leap]
