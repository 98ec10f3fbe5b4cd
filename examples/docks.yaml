# A party and one encounter, to try the lab on: see docs/lab.md.
rules: { preset: d20 }
bestiary: monsters.yaml
party:
  - { name: Captain, health: 22, armor: 17, attack: 5, damage: 1d8+3 slashing }
  - { name: Archer, health: 15, armor: 14, attack: 6, damage: 1d10+3 piercing, initiative: 3 }
  - name: Surgeon
    health: 16
    armor: 13
    attack: 4
    damage: 1d6+2 slashing
    actions: [{ name: bandage, heal: 1d8+3, to: allies, uses: 2, bonus: true }]
encounters:
  - { name: Warehouse, enemies: [3 Smuggler, Guard Dog] }
expect: { victory: 80..95% }
