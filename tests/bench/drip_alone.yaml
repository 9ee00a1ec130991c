# The same drip, onto a floor.
scene:
  size: [1024, 1024]
  seed: 1
  steps:
    - fill: {material: wall, rect: [0, 50%, 100%, 50%]}
    - {at: 100, every: 10, fill: {material: water, rect: [50%, 40%, 1, 1]}}
