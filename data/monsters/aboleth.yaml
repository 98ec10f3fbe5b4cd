# Its disease stops healing after a minute, or once the fight is won.
name: Aboleth
system: srd
type: aberration
size: large
cr: 10
health: 135
armor: 17
initiative: -1
saves: { str: 5, dex: -1, con: 6, int: 8, wis: 6, cha: 4 }
attack: 9
traits: [legendary actions]
actions:
  - name: enslave
    uses: 3
    cooldown: 1
    minFoes: 2
    when: enslaved by me = 0
    target: strongest
    tags: [magical]
    save: { dc: 14, ability: wis }
    status:
      name: enslaved
      traits: [charmed]
      turncoat: true
      noReactions: true
      while: giver health > 0
      actions:
        - name: struggle
          on: took damage
          to: self
          tags: [magical, charmed]
          save: { dc: 14, ability: wis }
          else: { end: enslaved }
  - { name: multiattack, times: 3, use: tentacle }
  - name: tentacle
    on: demand
    damage: 2d6+5 bludgeoning
    status:
      name: diseased
      until: long rest
      avoid: { dc: 14, ability: con }
      traits: [{ noHealing: true, when: round > 10 or giver health = 0 }]
  - { name: tail, on: demand, damage: 3d6+5 bludgeoning }
  - name: psychic drain
    on: other turn end
    cost: { legendary: 2 }
    when: health < 50%
    to: target
    only: target is enslaved by me
    damage: 3d6 psychic
    then: { heal: damage }
  - { name: tail swipe, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Amphibious, Mucous Cloud, Probing Telepathy, Detect]
