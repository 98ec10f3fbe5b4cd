name: Glabrezu
system: srd
type: fiend (demon)
size: large
cr: 9
health: 157
armor: 17
initiative: 2
saves: { str: 9, dex: 2, con: 9, int: 4, wis: 7, cha: 7 }
resist:
  - cold
  - fire
  - lightning
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune: [poison, poisoned]
attack: 9
traits: [truesight, magic resistance]
spellcasting:
  dc: 16
  attack: 8
  modifier: 4
  spells:
    - { name: power word stun, on: demand, uses: 1 }
    - { name: confusion, on: demand, uses: 1 }
    - { name: dispel magic, on: demand }
actions:
  - name: multiattack
    steps: [{ use: pincer, times: 2 }, { use: [power word stun, confusion, fists] }]
  - name: pincer
    on: demand
    damage: 2d10+5 bludgeoning
    then:
      when: grappled by me < 2
      only: target size <= 3
      sure: true
      status: { name: grappled, escape: { dc: 15, ability: str } }
  - { name: fist, on: demand, damage: 2d4+2 bludgeoning }
  - { name: fists, on: demand, quiet: true, times: 2, use: fist }
noEffect: [Darkness, Detect Magic, Fly]
