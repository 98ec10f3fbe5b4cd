name: Harpy
system: srd
type: monstrosity
size: medium
cr: 1
health: 38
armor: 11
initiative: 1
saves: { str: 1, dex: 1, con: 1, int: -2, wis: 0, cha: 1 }
attack: 3
actions:
  - name: luring song
    uses: 1
    per: fight
    targets: all
    only: target is humanoid or target is giant
    tags: [magical]
    save: { dc: 11, ability: wis }
    status:
      name: charmed
      skip: true
      while: giver can act
      shake: { dc: 11, ability: wis }
      actions:
        - name: struggle
          on: took damage
          when: target is not giver
          to: self
          tags: [magical, charmed]
          save: { dc: 11, ability: wis }
          else: { end: charmed }
  - { name: multiattack, steps: [{ use: claws }, { use: club }] }
  - { name: claws, on: demand, damage: 2d4+1 slashing }
  - { name: club, on: demand, damage: 1d4+1 bludgeoning }
