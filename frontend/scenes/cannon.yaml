scene:
  about: Two cannon fire on a tower, the second with more powder.
  guide: |
    Wait for the fuses. The `gunpowder` turns to gas, and its pressure drives each ball out of the barrel.
    Reset, pause, and add or erase some powder to change the range. View the field `pressure` to see the shock.
    Stop up a muzzle with `concrete`, and see what gives way.
  size: [320, 180]
  boundary: open_top
  params:
    scenery: {sky: day, sun_x: 0.5, sun_y: 0.14, horizon: 0.9, hills: 0.3, clouds: 0.4, shadows: 0.3, shade: 0.3,
      haze: 0.7}
  steps:
    - fill: {material: granite, rect: [0, 168, 320, 12]}
    - fill: {material: granite, polygon: [0, 112, 34, 112, 38, 168, 0, 168]}
    # The lower gun
    - fill: {material: wood, polygon: [50, 154, 72, 146, 78, 168, 44, 168]}
    - fill: {material: steel, line: [50, 155, 84, 135], width: 17}
    - fill: {material: empty, line: [52, 154, 92, 130], width: 9}
    - fill: {material: gunpowder, line: [52, 154, 54, 153], width: 9, over: empty}
    - body: {material: iron, circle: [63, 147, 3.6]}
    - fill: {material: fuse, rect: [49, 118, 1, 34]}
    - fill: {material: fuse, rect: [49, 118, 1, 1], temperature: 600}
    # The upper gun
    - fill: {material: wood, polygon: [10, 100, 30, 94, 33, 112, 4, 112]}
    - fill: {material: steel, line: [11, 100, 49, 84], width: 17}
    - fill: {material: empty, line: [13, 99, 58, 80], width: 9}
    - fill: {material: gunpowder, line: [13, 99, 19, 96.5], width: 9, over: empty}
    - body: {material: iron, circle: [28, 93, 3.6]}
    - fill: {material: fuse, rect: [11, 44, 1, 53]}
    - fill: {material: fuse, rect: [11, 44, 1, 1], temperature: 600}
    # The tower
    - body: {material: wood, rect: [226, 144, 4, 24]}
    - body: {material: wood, rect: [246, 144, 4, 24]}
    - body: {material: wood, rect: [266, 144, 4, 24]}
    - body: {material: wood, rect: [223, 140, 50, 4]}
    - body: {material: wood, rect: [232, 116, 4, 24]}
    - body: {material: glass, rect: [246, 116, 4, 24]}
    - body: {material: wood, rect: [260, 116, 4, 24]}
    - body: {material: wood, rect: [229, 112, 38, 4]}
    - body: {material: wood, rect: [238, 90, 4, 22]}
    - body: {material: wood, rect: [254, 90, 4, 22]}
    - body: {material: brick, polygon: [234, 90, 248, 76, 262, 90]}
