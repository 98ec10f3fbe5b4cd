name: acid absorption
absorb: [acid]
