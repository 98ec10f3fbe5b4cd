name: corroded weapon
stacks: true
until: long rest
damage: -1
when: weapon
