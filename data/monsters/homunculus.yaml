name: Homunculus
system: srd
type: construct
size: tiny
cr: 0
health: 5
armor: 13
initiative: 2
saves: { str: -3, dex: 2, con: 0, int: 0, wis: 0, cha: -2 }
immune: [poison, charmed, poisoned]
attack: 4
actions:
  - name: bite
    damage: 1 piercing
    then:
      save: { dc: 10, ability: con }
      status: { name: poisoned, turns: 10 }
      then:
        when: margin >= 5
        sure: true
        status: { name: stupor, turns: 10 * 1d10, traits: [poisoned, unconscious] }
noEffect: [Telepathic Bond]
