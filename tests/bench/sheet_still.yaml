# An A4 sheet with every system on, and a heap of sand that has come to rest.
scene:
  view: top
  size: [420, 594]
  ticks: 600
  steps:
    - fill: {material: sand, circle: [200, 300, 20], depth: 2}
