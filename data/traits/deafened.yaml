name: deafened
