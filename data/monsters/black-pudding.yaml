name: Black Pudding
system: srd
type: ooze
size: large
cr: 4
health: 85
armor: 7
initiative: -3
saves: { str: 3, dex: -3, con: 3, int: -5, wis: -2, cha: -5 }
immune: [acid, cold, lightning, slashing, blinded, charmed, exhaustion, frightened, prone]
attack: 5
traits:
  - blindsight
  - corrosive form
  - name: split
    when: (blow is slashing or blow is lightning) and health >= 10 and self is not quartered
    actions:
      - on: was hit
        cost: reaction
        steps:
          - { to: self, drain: (2 * full - health + 1) / 2 }
          - when: self is halved
            to: self
            summon: { name: black pudding, health: health, status: quartered }
            status: quartered
          - when: self is not halved
            to: self
            summon: { name: black pudding, health: health, status: halved }
            status: halved
actions:
  - { name: pseudopod, damage: 1d6+3 bludgeoning + 4d8 acid, status: corroded armor }
noEffect: [Amorphous, Spider Climb]
