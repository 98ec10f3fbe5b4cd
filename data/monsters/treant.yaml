# An animated tree is a treant with one slam a turn.
name: Treant
system: srd
type: plant
size: huge
cr: 9
health: 138
armor: 16
initiative: -1
saves: { str: 6, dex: -1, con: 5, int: 1, wis: 3, cha: 1 }
resist: [bludgeoning, piercing]
vulnerable: [fire]
attack: 10
weapon: slam
attacks: 2
damage: 3d6+6 bludgeoning
actions:
  - name: animate trees
    uses: 1
    when: self is not animated
    summon:
      name: treant
      count: 2
      status: { name: animated, slowed: true, while: giver health > 0, traits: [conjured] }
  - { name: rock, on: demand, ranged: true, damage: 4d10+6 bludgeoning }
noEffect: [False Appearance, Siege Monster]
