name: Gelatinous Cube
system: srd
type: ooze
size: large
cr: 2
health: 84
armor: 6
initiative: -4
saves: { str: 2, dex: -4, con: 5, int: -5, wis: -2, cha: -5 }
immune: [blinded, charmed, deafened, exhaustion, frightened, prone]
attack: 4
weapon: pseudopod
damage: 3d6 acid
traits:
  - blindsight
  - name: ooze cube
    actions:
      - name: engulf
        when: engulfed by me < 4
        targets: "min(2, 4 - engulfed by me)"
        only: target size <= 4
        save: { dc: 12, ability: dex }
        damage: 3d6 acid
        status:
          name: engulfed
          while: giver health > 0
          escape: { dc: 12, ability: str }
          untouchable: true
          traits: [restrained, { spares: true, when: target is not giver }]
          actions:
            - name: digestion
              on: foe turn start
              when: target is giver
              to: self
              damage: 6d6 acid
noEffect: [Transparent]
