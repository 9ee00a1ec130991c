scene:
  about: A prism, a burning glass, and lasers among mirrors.
  guide: |
    Drag from a `laser` or a `sunbeam` with `aim`, and watch where its light goes.
    The `prism` parts white light. The lens is plain `glass`, and gathers enough of it to light the `paper`.
    The green beam ends on a `light_sensor`. Break it with `smoke` or `sand`, and the lamp goes out.
    Draw a `line` of `mirror` at any slope, or pour `water` in a beam's way.
  size: [320, 180]
  ticks: 200
  boundary: open_top
  steps:
    # A burning glass: a slice of a disc
    - fill: {material: glass, circle: [100, 96, 56]}
    - fill: {material: empty, rect: [52, 0, 268, 180]}
    - fill: {material: sunbeam, rect: [4, 80, 4, 33], facing: right}
    - fill: {material: paper, rect: [152, 86, 3, 22]}
    - fill: {material: wood, rect: [155, 92, 9, 16]}
    - fill: {material: brick, rect: [146, 108, 24, 2]}
    - fill: {material: brick, rect: [166, 86, 4, 22]}
    - fill: {material: basalt, rect: [0, 175, 320, 5]}
    # A prism, and a screen for its colours
    - fill: {material: sunbeam, rect: [9, 58, 1, 6], facing: 58}
    - fill: {material: wall, rect: [4, 57, 5, 9]}
    - fill: {material: prism, polygon: [69, 4, 105, 41, 54, 54]}
    - fill: {material: marble, rect: [314, 24, 4, 90]}
    # A red beam, trapped in a glass rod
    - fill: {material: glass, rect: [30, 150, 122, 12]}
    - fill: {material: laser, rect: [8, 140, 1, 1], facing: 125}
    - fill: {material: wall, rect: [3, 135, 5, 5]}
    # A green one, by way of water and mirrors to a sensor
    - fill: {material: wall, rect: [198, 146, 84, 29]}
    - fill: {material: empty, rect: [200, 146, 80, 27]}
    - fill: {material: water, rect: [200, 150, 80, 23]}
    - fill: {material: mirror, rect: [200, 173, 80, 2]}
    - fill: {material: green_laser, rect: [186, 122, 1, 1], facing: 126}
    - fill: {material: wall, rect: [181, 117, 5, 5]}
    - fill: {material: mirror, rect: [296, 114, 3, 24]}
    - fill: {material: light_sensor, rect: [268, 100, 3, 14]}
    - fill: {material: green_indicator, circle: [263, 106, 5.5]}
