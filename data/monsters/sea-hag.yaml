name: Sea Hag
system: srd
type: fey
size: medium
cr: 2
health: 52
armor: 14
initiative: 1
saves: { str: 3, dex: 1, con: 3, int: 1, wis: 1, cha: 1 }
attack: 5
weapon: claws
damage: 2d6+3 slashing
traits:
  - name: horrific appearance
    actions:
      - on: foe turn start
        once: true
        only: target is humanoid
        save: { dc: 11, ability: wis }
        status:
          name: frightened
          turns: 10
          shake: { dc: 11, ability: wis }
          traits: [{ saveDisadvantage: true, when: blow is frightened }]
actions:
  - name: death glare
    only: target is frightened
    tags: [magical]
    save: { dc: 11, ability: wis }
    then: { sure: true, damage: (target health + target temporary) }
noEffect: [Amphibious, Illusory Appearance]
