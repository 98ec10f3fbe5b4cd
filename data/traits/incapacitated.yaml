name: incapacitated
skip: true
