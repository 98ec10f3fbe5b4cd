# Each ray comes by its own chance of 9 in 56, which gives the right mean.
name: prismatic spray
spell: 7
minFoes: 2
targets: 6
to: foes
then:
  steps:
    - { when: d56 <= 9, save: { dc: spell dc, ability: dex, half: true }, damage: 10d6 fire }
    - { when: d56 <= 9, save: { dc: spell dc, ability: dex, half: true }, damage: 10d6 acid }
    - { when: d56 <= 9, save: { dc: spell dc, ability: dex, half: true }, damage: 10d6 lightning }
    - { when: d56 <= 9, save: { dc: spell dc, ability: dex, half: true }, damage: 10d6 poison }
    - { when: d56 <= 9, save: { dc: spell dc, ability: dex, half: true }, damage: 10d6 cold }
    - when: d56 <= 9
      save: { dc: spell dc, ability: dex }
      status:
        name: hardening
        traits: [restrained]
        pools: { flesh: 3, stone: 3 }
        while: stone left > 0
        actions:
          - {
              on: turn end,
              to: self,
              save: { dc: spell dc, ability: con },
              tags: [spell, magical],
              then: { gain: { flesh: -1 } },
              else: { gain: { stone: -1 } },
            }
          - { on: turn end, when: flesh left = 0, to: self, quiet: true, status: petrified }
    - when: d56 <= 9
      save: { dc: spell dc, ability: dex }
      status:
        name: blinded
        until: giver turn end
        actions:
          - {
              name: violet ray,
              on: foe turn start,
              when: target is giver,
              to: self,
              save: { dc: spell dc, ability: wis },
              tags: [spell, magical],
              status: { name: sent away, out: true, skip: true },
              else: { end: blinded },
            }
