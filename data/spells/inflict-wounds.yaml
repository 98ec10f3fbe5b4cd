name: inflict wounds
spell: 1
attack: spell attack
damage: (3 + upcast)d10 necrotic
