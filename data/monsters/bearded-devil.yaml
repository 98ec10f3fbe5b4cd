name: Bearded Devil
system: srd
type: fiend (devil)
size: medium
cr: 3
health: 52
armor: 13
initiative: 2
saves: { str: 5, dex: 2, con: 4, int: -1, wis: 2, cha: 0 }
resist:
  - cold
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [fire, poison, poisoned]
attack: 5
traits: [magic resistance, steadfast]
actions:
  - { name: multiattack, steps: [{ use: beard }, { use: glaive }] }
  - name: beard
    on: demand
    damage: 1d8+2 piercing
    status:
      name: poisoned
      noHealing: true
      turns: 10
      avoid: { dc: 12, ability: con }
      shake: { dc: 12, ability: con }
  - name: glaive
    on: demand
    damage: 1d10+3 slashing
    then:
      steps:
        - only: target is infernal wound
          sure: true
          status: { name: infernal wound, with: { dice: 1d10 } }
        - only: target is not infernal wound and target is not undead and target is not construct
          save: { dc: 12, ability: con }
          status: { name: infernal wound, with: { dice: 1d10 } }
noEffect: [Devil's Sight]
