# The mark of one who has saved against the giver, and need not again.
name: inured
stacks: true
