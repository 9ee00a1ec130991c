scene:
  about: Lunch, left out for days. Salt and vinegar keep the mould off.
  guide: |
    Click with `wait` to let a day pass, or slow the clock with `mould.rate`.
    Lay more `bread` or spill some `milk`. Guard part of it with `salt` or `vinegar`.
  view: top
  size: [384, 256]
  seed: 6
  ticks: 900
  params: {mould.rate: 5, picture.style: smooth}
  steps:
    # A slice of bread with its crust, damp but for its lower edge, and salted at one corner.
    - fill: {material: toast, polygon: [30, 70, 22, 48, 34, 28, 70, 18, 120, 16, 168, 22, 192, 40, 190, 62, 180, 76, 184, 196, 172, 208, 40, 210, 30, 198]}
    - fill: {material: bread, polygon: [36, 69, 28, 48, 38, 33, 71, 23, 120, 21, 166, 27, 186, 42, 184, 61, 174, 74, 178, 193, 169, 202, 43, 204, 36, 195]}
    - brush: {material: water, rect: [40, 28, 136, 110], wetness: 0.4}
    - brush: {material: salt, path: [104, 190, 8, 140, 174, 20, 164, 146, 10], wetness: 0.3, pressure: 0.7}
    # Cheese, with holes.
    - fill: {material: cheese, polygon: [222, 34, 352, 22, 346, 108]}
    - fill: {material: empty, circle: [322, 48, 8]}
    - fill: {material: empty, circle: [284, 44, 5]}
    - fill: {material: empty, circle: [328, 80, 5]}
    # Two spills of juice, of which one is sour.
    - fill: {material: juice, circle: [252, 150, 22], depth: 0.5}
    - fill: {material: juice, circle: [236, 176, 14], depth: 0.5}
    - fill: {material: juice, circle: [330, 196, 20], depth: 0.4}
    - fill: {material: vinegar, circle: [330, 196, 20], depth: 0.2}
