# A vast world in which only one corner is ever touched.
scene:
  size: [8192, 8192]
  seed: 1
  systems: [motion, heat, phase, react, burn, decay]
  steps:
    - fill: {material: wall, rect: [512, 7680, 1, 512]}
    - fill: {mix: {sand: 0.2, water: 0.2, oil: 0.1}, rect: [0, 7680, 512, 512]}
