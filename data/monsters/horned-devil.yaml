name: Horned Devil
system: srd
type: fiend (devil)
size: large
cr: 11
health: 178
armor: 18
initiative: 3
saves: { str: 10, dex: 7, con: 5, int: 1, wis: 7, cha: 7 }
resist:
  - cold
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [fire, poison, poisoned]
attack: 10
traits: [magic resistance]
actions:
  - name: multiattack
    steps: [{ use: [fork, hurl flame], times: 2 }, { use: [tail, hurl flame] }]
  - { name: fork, on: demand, damage: 2d8+6 piercing }
  - name: tail
    on: demand
    damage: 1d8+6 piercing
    then:
      steps:
        - only: target is infernal wound
          sure: true
          status: { name: infernal wound, with: { dice: 3d6 } }
        - only: target is not infernal wound and target is not undead and target is not construct
          save: { dc: 17, ability: con }
          status: { name: infernal wound, with: { dice: 3d6 } }
  - { name: hurl flame, on: demand, tags: [magical], attack: 7, ranged: true, damage: 4d6 fire }
noEffect: [Devil's Sight]
