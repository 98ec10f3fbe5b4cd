name: Dretch
system: srd
type: fiend (demon)
size: small
cr: 1/4
health: 18
armor: 11
initiative: 0
saves: { str: 0, dex: 0, con: 1, int: -3, wis: -1, cha: -4 }
resist: [cold, fire, lightning]
immune: [poison, poisoned]
attack: 2
actions:
  - name: fetid cloud
    uses: 1
    minFoes: 2
    to: self
    status:
      name: reeking
      turns: 10
      actions:
        - name: fetid air
          on: foe turn start
          uses: 2
          per: turn
          save: { dc: 11, ability: con }
          status: { name: poisoned, noReactions: true, until: bearer turn start }
          then: { to: target, gain: { bonus: -1 } }
  - { name: multiattack, steps: [{ use: bite }, { use: claws }] }
  - { name: bite, on: demand, damage: 1d6 piercing }
  - { name: claws, on: demand, damage: 2d4 slashing }
