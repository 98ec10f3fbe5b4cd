name: Behir
system: srd
type: monstrosity
size: huge
cr: 11
health: 168
armor: 17
initiative: 3
saves: { str: 6, dex: 3, con: 4, int: -2, wis: 2, cha: 1 }
immune: [lightning]
attack: 10
traits: [{ name: regurgitation, with: { amount: 30, dc: 14 } }]
actions:
  - name: lightning breath
    recharge: 5
    save: { dc: 16, ability: dex, half: true }
    damage: 12d10 lightning
  - name: swallow
    when: swallowed by me = 0
    only: target is grappled by me and target size <= 3
    damage: 3d10+6 piercing
    end: grappled
    status: { name: swallowed, with: { dice: 6d6 } }
  - { name: multiattack, steps: [{ use: bite }, { use: constrict }] }
  - { name: bite, on: demand, damage: 3d10+6 piercing }
  - name: constrict
    on: demand
    only: target size <= 4
    damage: 2d10+6 bludgeoning + 2d10+6 slashing
    then:
      when: grappled by me = 0
      sure: true
      status: { name: grappled, traits: [restrained], escape: { dc: 16, ability: str } }
