name: disintegrate
spell: 6
target: strongest
save: { dc: spell dc, ability: dex }
damage: (10 + 3 * upcast)d6 + 40 force
then: { only: target health = 0, status: disintegrated, slay: true }
