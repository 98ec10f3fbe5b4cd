name: Androsphinx
system: srd
type: monstrosity
size: large
cr: 17
health: 199
armor: 17
initiative: 0
saves: { str: 6, dex: 6, con: 11, int: 9, wis: 10, cha: 6 }
immune:
  - psychic
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
  - charmed
  - frightened
attack: 12
pools: { roar: 3 }
traits: [truesight, magic weapons, legendary actions]
spellcasting:
  level: 12
  dc: 18
  attack: 10
  modifier: 4
  slots: [4, 3, 3, 3, 2, 1]
  spells:
    - { name: flame strike, on: demand }
    - { name: banishment, on: demand }
    - heroes' feast
    - { name: sacred flame, on: demand }
    - { name: spare the dying, on: demand }
    - { name: command, on: demand }
    - { name: lesser restoration, on: demand }
    - { name: dispel magic, on: demand }
    - { name: freedom of movement, on: demand }
    - { name: greater restoration, on: demand }
actions:
  - name: first roar
    cost: roar
    when: roar left = 3
    targets: all
    tags: [magical]
    save: { dc: 18, ability: wis }
    status: { name: frightened, turns: 10, shake: { dc: 18, ability: wis } }
  - name: second roar
    cost: roar
    when: roar left = 2
    targets: all
    tags: [magical]
    save: { dc: 18, ability: wis }
    status:
      name: terrified
      turns: 10
      shake: { dc: 18, ability: wis }
      traits: [frightened]
    then:
      {
        only: target is terrified,
        sure: true,
        status: { name: paralyzed, while: self is terrified },
      }
  - name: third roar
    cost: roar
    when: roar left = 1
    targets: all
    tags: [magical]
    save: { dc: 18, ability: con, half: true }
    damage: 8d10 thunder
    status: prone
  - { name: spells }
  - { name: multiattack, times: 2, use: claw }
  - { name: claw, on: demand, damage: 2d10+6 slashing }
  - name: cast a spell
    on: other turn end
    cost: { legendary: 3 }
    minFoes: 2
    to: self
    use: [flame strike, banishment]
  - { name: claw attack, on: other turn end, cost: { legendary: 1 }, to: self, use: claw }
noEffect:
  - Inscrutable
  - Teleport (Costs 2 Actions)
  - Thaumaturgy
  - Detect Evil and Good
  - Detect Magic
  - Zone of Truth
  - Tongues
