name: Bulette
system: srd
type: monstrosity
size: large
cr: 5
health: 94
armor: 17
initiative: 0
saves: { str: 4, dex: 0, con: 5, int: -4, wis: 0, cha: -3 }
attack: 7
weapon: bite
damage: 4d12+4 piercing
actions:
  - name: deadly leap
    minFoes: 2
    when: first turn
    targets: 2
    save: { dc: 16, ability: str, half: true }
    damage: 3d6+4 bludgeoning + 3d6+4 slashing
    status: prone
noEffect: [Standing Leap]
