name: harm
spell: 6
only: target health > 30
target: strongest
save: { dc: spell dc, ability: con }
then: { damage: "(min(14d6, target health - 1)) necrotic", drain: damage }
else: { damage: "(min(14d6 / 2, target health - 1)) necrotic" }
