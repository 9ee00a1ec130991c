scene:
  about: A shaken tank sorts itself into layers by density.
  size: [320, 180]
  steps:
    - fill: {mix: {oil: 0.25, water: 0.25, salt_water: 0.2, sand: 0.15}, rect: [0, 15%, 100%, 85%]}
