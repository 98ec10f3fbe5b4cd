name: Clay Golem
system: srd
type: construct
size: large
cr: 9
health: 133
armor: 14
initiative: -1
saves: { str: 5, dex: -1, con: 4, int: -4, wis: -1, cha: -5 }
immune:
  - acid
  - poison
  - psychic
  - bludgeoning unless magical or adamantine
  - piercing unless magical or adamantine
  - slashing unless magical or adamantine
  - charmed
  - exhaustion
  - frightened
  - paralyzed
  - petrified
  - poisoned
attack: 8
traits:
  - acid absorption
  - { name: berserk, with: { amount: 60 } }
  - immutable form
  - magic resistance
  - magic weapons
actions:
  - name: haste
    recharge: 5
    to: self
    status:
      name: quickened
      until: bearer turn end
      armor: 2
      traits: [{ saveAdvantage: true, when: blow is dex }]
  - { name: multiattack, times: 2, use: slam }
  - name: slam
    on: demand
    damage: 2d10+5 bludgeoning
    then: { save: { dc: 15, ability: con }, drain: damage }
  - { name: quick slam, on: after action, bonus: true, when: self is quickened, use: slam }
