# Way of the Open Hand.
name: Monk
vars:
  main: { 1: 3, 4: 4, 8: 5 }
  proficiency: ($level + 7) / 4
  wis: { 1: 2, 12: 3, 16: 4, 19: 5 }
  dc: 8 + $wis + $proficiency
  die: { 1: 4, 5: 6, 11: 8, 17: 10 }
  diamond: { 1: 0, 14: $proficiency }
system: srd
type: humanoid
level: $level
health: 3 + 7 * $level
hitDice: ${level}d8 + 2 * $level
armor: 10 + $main + $wis
initiative: $main
saves:
  {
    str: 1 + $proficiency,
    dex: $main + $proficiency,
    con: 2 + $diamond,
    int: 0 + $diamond,
    wis: $wis + $diamond,
    cha: -1 + $diamond,
  }
immune: { 10: [poison, poisoned, diseased] }
attack: $main + $proficiency
attacks: { 1: 1, 5: 2 }
weapon: quarterstaff
damage: { 1: 1d8 + $main bludgeoning, 17: 1d10 + $main bludgeoning }
pools: { 2: { ki: { size: $level, per: rest } } }
traits:
  5:
    - magic weapons
    - 7: evasion
actions:
  - 6: { name: wholeness of body, uses: 1, below: 25%, heal: 3 * $level }
  - 7: { name: stillness of mind, end: charmed }
  - 11:
      name: tranquility
      on: fight start
      uses: 1
      to: self
      status:
        name: tranquility
        actions:
          - {
              on: attacked,
              save: { dc: $dc, ability: wis },
              tags: [magical],
              then: { cancel: true },
            }
          - { on: has struck, end: tranquility, quiet: true }
  - 18:
      name: empty body
      cost: { ki: 4 }
      when: health < 50% and health > 25%
      to: self
      status:
        name: empty body
        turns: 10
        traits: [invisible, { reduction: 50%, when: blow is not force }]
  - 17:
      name: quivering palm
      only: target is quivering by me
      save: { dc: $dc, ability: con }
      then:
        {
          steps:
            [
              { to: target, end: quivering },
              { sure: true, damage: (target health + target temporary) },
            ],
        }
      else: { steps: [{ to: target, end: quivering }, { damage: 10d10 necrotic }] }
  - 2:
      name: flurry of blows
      on: after action
      bonus: true
      cost: ki
      to: foes
      times: 2
      attack: $main + $proficiency
      damage: 1d$die + $main bludgeoning
      status: { 3: { name: prone, avoid: { dc: $dc, ability: dex } } }
  - {
      name: martial arts,
      on: after action,
      bonus: true,
      to: foes,
      attack: $main + $proficiency,
      damage: 1d$die + $main bludgeoning,
    }
  - 3:
      {
        name: deflect missiles,
        on: about to take damage,
        when: ranged and weapon,
        cost: reaction,
        lessen: 1d10 + ($main + $level),
      }
  - 17:
      name: set the palm
      on: hit
      when: melee and target health > 100 and quivering by me = 0
      cost: { ki: 3 }
      status: { name: quivering, while: giver health > 0, armor: 0 }
  - 5:
      name: stunning strike
      on: hit
      when: melee and target can act and target health > 20
      cost: ki
      save: { dc: $dc, ability: con }
      status: { name: stunned, until: giver turn end }
  - 14: { name: diamond soul, on: about to fail a save, cost: ki, reroll: true }
  - 20: { name: perfect self, on: fight start, when: ki left = 0, gain: { ki: 4 } }
