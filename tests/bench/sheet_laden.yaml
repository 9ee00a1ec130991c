# For memory: an A4 sheet with four liquids, two powders, elements, pigment and heat in every cell.
scene:
  view: top
  size: [420, 594]
  steps:
    - fill: {material: water, depth: 0.4}
    - fill: {material: coffee, depth: 0.2}
    - fill: {material: oil, depth: 0.2}
    - fill: {material: blue_watercolour, depth: 0.2}
    - fill: {material: sand, depth: 0.2}
    - fill: {material: salt, depth: 0.2}
    - fill: {material: water, share: 0.3, depth: 0.3}
