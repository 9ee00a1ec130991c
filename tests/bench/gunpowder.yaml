# A million cells of gunpowder, lit in the middle.
scene:
  size: [1024, 1024]
  seed: 1
  steps:
    - fill: {material: gunpowder}
    - fill: {material: fire, circle: [512, 512, 3]}
