name: Mummy Lord
system: srd
type: undead
size: medium
cr: 15
health: 97
armor: 17
initiative: 0
saves: { str: 4, dex: 0, con: 8, int: 5, wis: 9, cha: 8 }
immune:
  - necrotic
  - poison
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
  - charmed
  - exhaustion
  - frightened
  - paralyzed
  - poisoned
vulnerable: [fire]
attack: 9
traits: [magic resistance, legendary actions]
spellcasting:
  level: 10
  dc: 17
  attack: 9
  modifier: 4
  slots: [4, 3, 3, 3, 2, 1]
  spells:
    - spiritual weapon
    - harm
    - { name: insect plague, when: foes >= 3 }
    - guardian of faith
    - { name: hold person, when: ally stands }
    - shield of faith
    - { name: sacred flame, on: demand }
    - { name: command, on: demand }
    - { name: guiding bolt, on: demand }
    - { name: silence, on: demand }
    - animate dead
    - { name: dispel magic, on: demand }
    - { name: contagion, on: demand }
actions:
  - { name: spells }
  - { name: multiattack, steps: [{ use: dreadful glare }, { use: rotting fist }] }
  - name: rotting fist
    on: demand
    damage: 3d6+4 bludgeoning + 6d6 necrotic
    status: { name: cursed, noHealing: true, until: long rest, avoid: { dc: 16, ability: con } }
  - name: dreadful glare
    on: demand
    only: target is not steeled
    tags: [magical]
    save: { dc: 16, ability: wis }
    status: { name: frightened, until: giver turn end }
    then: { when: margin >= 5, sure: true, status: { name: paralyzed, until: giver turn end } }
    else: { status: { name: steeled, until: long rest } }
  # It does not reach the fallen, so it comes when someone is about to join them.
  - name: channel negative energy
    on: other turn end
    cost: { legendary: 2 }
    to: foes
    targets: 12
    only: target health < 25%
    status: { name: withered, noHealing: true, until: giver turn end }
  - name: blasphemous word
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 2
    when: stunned by me = 0
    to: foes
    targets: 2
    only: target is not undead
    tags: [magical]
    save: { dc: 16, ability: con }
    status: { name: stunned, until: giver turn end }
  - name: blinding dust
    on: other turn end
    cost: { legendary: 1 }
    when: blinded by me = 0 and round = 2
    to: foes
    tags: [magical]
    save: { dc: 16, ability: con }
    status: { name: blinded, until: bearer turn end }
  - name: attack
    on: other turn end
    cost: { legendary: 1 }
    to: self
    use: [rotting fist, dreadful glare]
noEffect: [Rejuvenation, Whirlwind of Sand (Costs 2 Actions), Thaumaturgy, Divination]
