name: barkskin
spell: 2
concentration: true
to: self
cooldown: 10
status: { name: barkskin, baseArmor: 16 }
