# A window on an endless world, full of rock, ore, sand and water at several temperatures.
scene:
  size: [1024, 1024]
  seed: 1
  endless: true
  page_budget: 2
  steps:
    - fill: {material: stone}
    - fill: {mix: {granite: 0.2, gold: 0.02}, rect: [0, 0, 100%, 50%]}
    - fill: {mix: {sand: 0.3, water: 0.7}, rect: [0, 50%, 100%, 20%]}
    - fill: {material: lava, rect: [0, 90%, 100%, 5%]}
