name: corroded armor
stacks: true
until: long rest
armor: -1
