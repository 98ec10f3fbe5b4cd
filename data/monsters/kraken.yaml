name: Kraken
system: srd
type: monstrosity (titan)
size: gargantuan
cr: 23
health: 472
armor: 18
initiative: 0
saves: { str: 17, dex: 7, con: 14, int: 13, wis: 11, cha: 5 }
immune:
  - lightning
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
  - frightened
  - paralyzed
attack: 17
traits:
  - truesight
  - freedom of movement
  - legendary actions
  - { name: regurgitation, with: { amount: 50, dc: 25 } }
actions:
  - name: bite
    when: swallowed by me = 0
    only: target is grappled by me and target size <= 4
    damage: 3d8+10 piercing
    end: grappled
    status: { name: swallowed, with: { dice: 12d6 } }
  - { name: multiattack, steps: [{ use: tentacle, times: 2 }, { use: [fling, tentacle] }] }
  - name: tentacle
    on: demand
    damage: 3d6+10 bludgeoning
    status: { name: grappled, traits: [restrained], escape: { dc: 18, ability: str } }
  - name: fling
    on: demand
    when: grappled by me > 2
    only: target is grappled by me and target size <= 4
    sure: true
    damage: 6d6 bludgeoning
    end: grappled
    status: prone
  - name: lightning storm
    on: demand
    tags: [magical]
    times: 3
    save: { dc: 23, ability: dex, half: true }
    damage: 4d10 lightning
  - name: ink cloud
    on: other turn end
    cost: { legendary: 3 }
    uses: 1
    per: fight
    when: health < 50%
    steps:
      - to: self
        status:
          name: clouded
          traits: [invisible]
          until: bearer turn end
          actions:
            - name: ink
              on: foe turn end
              save: { dc: 23, ability: con, half: true }
              damage: 3d10 poison
  - name: legendary lightning storm
    on: other turn end
    cost: { legendary: 2 }
    to: self
    use: lightning storm
  - name: tentacle attack or fling
    on: other turn end
    cost: { legendary: 1 }
    to: self
    use: [fling, tentacle]
noEffect: [Amphibious, Siege Monster]
