name: Chuul
system: srd
type: aberration
size: large
cr: 4
health: 93
armor: 16
initiative: 0
saves: { str: 4, dex: 0, con: 3, int: -3, wis: 0, cha: -3 }
immune: [poison, poisoned]
attack: 6
actions:
  - { name: multiattack, steps: [{ use: pincer, times: 2 }, { use: tentacles }] }
  - name: pincer
    on: demand
    damage: 2d6+4 bludgeoning
    then:
      when: grappled by me < 2
      only: target size <= 4
      sure: true
      status: { name: grappled, escape: { dc: 14, ability: str } }
  - name: tentacles
    on: demand
    only: target is grappled by me
    save: { dc: 13, ability: con }
    status: { name: poisoned, traits: [paralyzed], turns: 10, shake: { dc: 13, ability: con } }
noEffect: [Amphibious, Sense Magic]
