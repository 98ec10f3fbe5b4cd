name: Lich
system: srd
type: undead
size: medium
cr: 21
health: 135
armor: 17
initiative: 3
saves: { str: 0, dex: 3, con: 10, int: 12, wis: 9, cha: 3 }
resist: [cold, lightning, necrotic]
immune:
  - poison
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
  - charmed
  - exhaustion
  - frightened
  - paralyzed
  - poisoned
attack: 12
traits: [truesight, legendary resistance, turn resistance, legendary actions]
spellcasting:
  level: 18
  dc: 20
  attack: 12
  modifier: 5
  slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
  spells:
    - shield
    - counterspell
    - power word kill
    - { name: dominate monster, minFoes: 3 }
    - power word stun
    - finger of death
    - disintegrate
    - { name: cloudkill, minFoes: 3 }
    - fireball
    - blight
    - acid arrow
    - ray of frost
    - { name: magic missile, on: demand }
    - { name: thunderwave, on: demand }
    - { name: invisibility, on: demand }
    - { name: mirror image, on: demand }
    - animate dead
    - { name: dispel magic, on: demand }
    - { name: globe of invulnerability, on: demand }
    - { name: plane shift, on: demand }
actions:
  - { name: spells }
  - name: paralyzing touch
    tags: [magical]
    damage: 3d6 cold
    status:
      name: paralyzed
      turns: 10
      avoid: { dc: 18, ability: con }
      shake: { dc: 18, ability: con }
  - name: disrupt life
    on: other turn end
    cost: { legendary: 3 }
    minFoes: 4
    when: round > 1
    to: foes
    targets: 4
    only: target is not undead and target is not construct
    tags: [magical]
    save: { dc: 18, ability: con, half: true }
    damage: 6d6 necrotic
  - name: legendary paralyzing touch
    on: other turn end
    cost: { legendary: 2 }
    when: paralyzed by me = 0
    to: self
    use: paralyzing touch
  - name: frightening gaze
    on: other turn end
    cost: { legendary: 2 }
    when: frightened by me = 0
    once: true
    to: foes
    tags: [magical]
    save: { dc: 18, ability: wis }
    status: { name: frightened, turns: 10, shake: { dc: 18, ability: wis } }
  - {
      name: legendary cantrip,
      on: other turn end,
      cost: { legendary: 1 },
      to: self,
      use: ray of frost,
    }
noEffect:
  - Rejuvenation
  - Mage Hand
  - Prestidigitation
  - Detect Magic
  - Detect Thoughts
  - Dimension Door
  - Scrying
