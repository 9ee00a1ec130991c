# A vast world that is full of stone, with a cave of lava, water and falling sand near one corner.
scene:
  size: [8192, 8192]
  seed: 1
  systems: [motion, heat]
  steps:
    - fill: {material: stone}
    - fill: {material: empty, rect: [64, 64, 896, 600]}
    - fill: {material: lava, rect: [64, 620, 300, 44]}
    - fill: {mix: {sand: 0.1, water: 0.2}, rect: [400, 64, 560, 500]}
