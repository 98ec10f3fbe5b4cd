# A small bestiary. A file of hundreds works the same way: see docs/bestiaries.md.
- { name: Wharf Rat, health: 6, armor: 11, attack: 3, damage: 1d4+1 piercing }
- { name: Smuggler, health: 12, armor: 13, attack: 4, damage: 1d6+2 slashing }
- { name: Guard Dog, health: 16, armor: 12, attack: 4, damage: 2d4+2 piercing, initiative: 2 }
- { name: Mud Troll, health: 60, armor: 12, attack: 6, damage: 2d8+3 bludgeoning, regenerate: 3 }
