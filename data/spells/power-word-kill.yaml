name: power word kill
spell: 9
only: target health <= 100
target: strongest
slay: true
