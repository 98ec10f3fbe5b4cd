name: Cloaker
system: srd
type: aberration
size: large
cr: 8
health: 78
armor: 14
initiative: 2
saves: { str: 3, dex: 2, con: 1, int: 1, wis: 1, cha: 2 }
attack: 6
pools: { duplicates: { size: 3, start: 0 } }
traits:
  - damage transfer
  - { name: attached, advantage: true, when: blow is bite and target is grappled by me }
actions:
  - name: moan
    minFoes: 3
    when: first turn and ally stands
    targets: 12
    only: target is not aberration
    save: { dc: 13, ability: wis }
    status: { name: frightened, until: giver turn end }
  - name: phantasms
    uses: 1
    per: rest
    on: fight start
    gain: { duplicates: 3 }
  - { name: multiattack, steps: [{ use: bite }, { use: tail }] }
  - name: bite
    on: demand
    only: target is grappled by me or grappled by me = 0
    damage: 2d6+3 piercing
    then:
      steps:
        - sure: true
          only: target size <= 4
          status: { name: grappled, escape: { dc: 16, ability: str } }
        - { when: advantage, sure: true, status: { name: blinded, while: self is grappled } }
  - { name: tail, on: demand, damage: 1d8+3 slashing }
  - name: duplicate
    on: about to be hit
    cost: duplicates
    when: d12 * (duplicates left + 1) > 12 and target is not blindsight and target is not truesight
    cancel: true
noEffect: [False Appearance, Light Sensitivity]
