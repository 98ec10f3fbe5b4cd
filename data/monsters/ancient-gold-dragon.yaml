# It opens with the breath that harms, and tries the other once, to spare its allies.
name: Ancient Gold Dragon
system: srd
type: dragon
size: gargantuan
cr: 24
health: 546
armor: 22
initiative: 2
saves: { str: 10, dex: 9, con: 16, int: 4, wis: 10, cha: 16 }
immune: [fire]
attack: 17
pools: { breath weapons: { size: 1, recharge: 5 } }
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 24 } }
  - legendary actions
actions:
  - name: weakening breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1 and ally stands
    targets: 9
    save: { dc: 24, ability: str }
    status:
      name: enfeebled
      turns: 10
      shake: { dc: 24, ability: str }
      traits:
        - { disadvantage: true, when: melee and weapon }
        - { saveDisadvantage: true, when: blow is str }
  - name: fire breath
    cost: breath weapons
    targets: 9
    save: { dc: 24, ability: dex, half: true }
    damage: 13d10 fire
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+10 piercing }
  - { name: claw, on: demand, damage: 2d6+10 slashing }
  - { name: tail, on: demand, damage: 2d8+10 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 3
    save: { dc: 25, ability: dex }
    damage: 2d6+10 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Amphibious, Change Shape, Detect]
