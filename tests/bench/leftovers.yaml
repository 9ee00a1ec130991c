# An A4 sheet that is all damp food, so that a skip has the most to grow and to dry.
scene:
  view: top
  size: [420, 594]
  steps:
    - fill: {material: milk, depth: 1}
    - fill: {material: bread, rect: [0, 0, 100%, 50%]}
