name: rust metal
traits: [corrode metal]
