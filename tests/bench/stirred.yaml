# A tank in which all the water moves.
scene:
  size: [1024, 1024]
  seed: 1
  steps:
    - fill: {material: water}
    - push: {velocity: [6, 0], rect: [0, 0, 100%, 50%]}
