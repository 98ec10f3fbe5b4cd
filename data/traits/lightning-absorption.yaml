name: lightning absorption
absorb: [lightning]
