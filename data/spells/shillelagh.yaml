# The blow itself stands for the spell.
name: shillelagh
spell: 0
attack: spell attack
damage: 1d8 + (modifier) bludgeoning
