# An A4 sheet with every system on, and a puddle 20 mm across that spreads and soaks in.
scene:
  view: top
  size: [420, 594]
  ticks: 120
  steps:
    - fill: {material: water, circle: [200, 300, 20], depth: 1}
