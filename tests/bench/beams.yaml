# Each beam goes through a slab of glass, off a mirror, back through the glass and on to a wall.
# They warm the wall, so all are traced again in every tick.
scene:
  size: [1024, 1024]
  steps:
    - fill: {material: wall, rect: [0, 0, 2, 1024]}
    - fill: {material: green_laser, rect: [4, 100, 1, 200], facing: 105}
    - fill: {material: glass, polygon: [500, 0, 560, 0, 600, 1024, 540, 1024]}
    - fill: {material: mirror, rect: [1020, 0, 4, 1024]}
