# An A4 sheet under 1 mm of water, with every system on. Splashes keep all of it moving.
scene:
  view: top
  size: [420, 594]
  ticks: 120
  steps:
    - fill: {material: water, depth: 1}
    - {every: 30, fill: {material: water, circle: [100, 110, 24], depth: 0.3}}
    - {at: 10, every: 30, fill: {material: water, circle: [320, 300, 24], depth: 0.3}}
    - {at: 20, every: 30, fill: {material: water, circle: [130, 490, 24], depth: 0.3}}
