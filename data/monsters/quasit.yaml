name: Quasit
system: srd
type: fiend (demon)
size: tiny
cr: 1
health: 7
armor: 13
initiative: 3
saves: { str: -3, dex: 3, con: 0, int: -2, wis: 0, cha: 0 }
resist:
  - cold
  - fire
  - lightning
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune: [poison, poisoned]
attack: 4
traits: [magic resistance]
actions:
  - name: scare
    uses: 1
    when: self is not unseen and ally stands
    save: { dc: 10, ability: wis }
    status:
      name: frightened
      turns: 10
      shake: { dc: 10, ability: wis }
      traits: [{ saveDisadvantage: true, when: blow is frightened }]
  - name: claw
    damage: 1d4+3 piercing
    then:
      save: { dc: 10, ability: con }
      damage: 2d4 poison
      status: { name: poisoned, turns: 10, shake: { dc: 10, ability: con } }
  - { name: invisibility, on: fight start, concentration: true, to: self, status: unseen }
noEffect: [Shapechanger]
