# Four chains are at hand, and nobody attacks them.
name: Chain Devil
system: srd
type: fiend (devil)
size: medium
cr: 8
health: 85
armor: 16
initiative: 2
saves: { str: 4, dex: 2, con: 7, int: 0, wis: 4, cha: 5 }
resist:
  - cold
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [fire, poison, poisoned]
attack: 8
traits: [magic resistance]
actions:
  - name: animate chains
    uses: 1
    per: rest
    to: self
    status: { name: chain master, while: can act }
  - name: multiattack
    steps:
      - { use: chain, times: 2 }
      - { when: self is chain master, use: animated chain, times: "min(4, 5 - grappled by me)" }
  - name: chain
    on: demand
    damage: 2d6+4 slashing
    then:
      when: grappled by me = 0
      sure: true
      status:
        name: grappled
        traits: [restrained]
        escape: { dc: 14, ability: str }
        actions: [{ name: barbs, on: turn start, to: self, damage: 2d6 piercing }]
  - name: animated chain
    on: demand
    damage: 2d6+4 slashing
    status:
      name: grappled
      traits: [restrained]
      escape: { dc: 14, ability: str }
      actions: [{ name: barbs, on: turn start, to: self, damage: 2d6 piercing }]
  - name: unnerving mask
    on: foe turn start
    cost: reaction
    save: { dc: 14, ability: wis }
    status: { name: frightened, until: turn end }
noEffect: [Devil's Sight]
