# The busy corner of corner.yaml, as a world of its own.
scene:
  size: [512, 512]
  seed: 1
  systems: [motion, heat, phase, react, burn, decay]
  steps:
    - fill: {mix: {sand: 0.2, water: 0.2, oil: 0.1}}
