name: fire absorption
absorb: [fire]
