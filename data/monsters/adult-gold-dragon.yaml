# It opens with the breath that harms, and tries the other once, to spare its allies.
name: Adult Gold Dragon
system: srd
type: dragon
size: huge
cr: 17
health: 256
armor: 19
initiative: 2
saves: { str: 8, dex: 8, con: 13, int: 3, wis: 8, cha: 13 }
immune: [fire]
attack: 14
pools: { breath weapons: { size: 1, recharge: 5 } }
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 21 } }
  - legendary actions
actions:
  - name: weakening breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1 and ally stands
    targets: 6
    save: { dc: 21, ability: str }
    status:
      name: enfeebled
      turns: 10
      shake: { dc: 21, ability: str }
      traits:
        - { disadvantage: true, when: melee and weapon }
        - { saveDisadvantage: true, when: blow is str }
  - name: fire breath
    cost: breath weapons
    targets: 6
    save: { dc: 21, ability: dex, half: true }
    damage: 12d10 fire
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+8 piercing }
  - { name: claw, on: demand, damage: 2d6+8 slashing }
  - { name: tail, on: demand, damage: 2d8+8 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 2
    save: { dc: 22, ability: dex }
    damage: 2d6+8 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Amphibious, Detect]
