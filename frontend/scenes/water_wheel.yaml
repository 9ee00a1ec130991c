scene:
  about: A stream pours from a flume and turns a mill wheel, whose crank swings a bell.
  guide: |
    Nothing drives the wheel but the weight and speed of the water.
    Dam the flume with `stone`, and the wheel slows. `grab` a paddle to feel it pull.
    Drop a `body` of `wood` into the flume, and watch it ride down and over the wheel.
    Pin a wheel of your own with `hinge`, or tie things on with `rope` and `spring`.
  size: [320, 180]
  boundary: open
  params:
    scenery: {sky: day, sun_x: 0.8, sun_y: 0.14, horizon: 0.8, hills: 0.42, clouds: 0.4, shadows: 0.25,
      shade: 0.35, haze: 0.6, glints: 0.7, foam: 0.8, falls: 0.8}
  steps:
    # The hillside, the wheel pit and the tail race
    - fill: {material: stone, polygon: [0, 44, 62, 50, 78, 84, 88, 130, 104, 164, 320, 172, 320, 180, 0, 180]}
    - fill: {material: granite, polygon: [0, 120, 60, 136, 100, 170, 320, 177, 320, 180, 0, 180]}
    - fill: {material: stone, rect: [0, 22, 5, 26]}
    - fill: {material: stone, polygon: [290, 172, 300, 161, 306, 161, 316, 173]}
    - fill: {material: water, polygon: [104, 162, 300, 162, 290, 172, 104, 165], over: empty}
    # The flume
    - fill: {material: wood, line: [56, 51, 134, 58], width: 3}
    - fill: {material: wood, line: [79, 86, 104, 56], width: 2}
    - fill: {material: water, polygon: [5, 38, 60, 45, 130, 53, 130, 57, 5, 50], over: empty, velocity: [1.5, 0]}
    - {every: 1, fill: {material: water, rect: [5, 33, 4, 11], velocity: [2, 0], over: empty}}
    # The wheel: a rim on spokes, and twelve paddles
    - fill: {material: wood, line: [180, 112, 191, 100], width: 3}
    - fill: {material: wood, line: [176, 127, 192, 122], width: 3}
    - fill: {material: wood, line: [165, 138, 181, 142], width: 3}
    - fill: {material: wood, line: [150, 142, 162, 153], width: 3}
    - fill: {material: wood, line: [135, 138, 140, 154], width: 3}
    - fill: {material: wood, line: [124, 127, 120, 143], width: 3}
    - fill: {material: wood, line: [120, 112, 109, 124], width: 3}
    - fill: {material: wood, line: [124, 97, 108, 102], width: 3}
    - fill: {material: wood, line: [135, 86, 119, 82], width: 3}
    - fill: {material: wood, line: [150, 82, 138, 71], width: 3}
    - fill: {material: wood, line: [165, 86, 160, 70], width: 3}
    - fill: {material: wood, line: [176, 97, 180, 81], width: 3}
    - fill: {material: wood, circle: [150, 112, 31]}
    - fill: {material: empty, circle: [150, 112, 27]}
    - fill: {material: wood, line: [122, 112, 178, 112], width: 3}
    - fill: {material: wood, line: [136, 88, 164, 136], width: 3}
    - fill: {material: wood, line: [164, 88, 136, 136], width: 3}
    - fill: {material: iron, circle: [150, 112, 5]}
    - body: {circle: [150, 112, 47]}
    - joint: {kind: hinge, at: [150, 112], by_hand: true} # a smaller world has no wheel
    # The mill, and the bell that a spring from the crank swings
    - fill: {material: brick, rect: [252, 84, 68, 52]}
    - fill: {material: stone, rect: [248, 136, 72, 5]}
    - fill: {material: basalt, polygon: [244, 84, 274, 56, 320, 56, 320, 84]}
    - fill: {material: brick, rect: [298, 42, 8, 16]}
    - fill: {material: glass, rect: [262, 94, 10, 13]}
    - fill: {material: glass, rect: [296, 94, 10, 13]}
    - fill: {material: wood, rect: [278, 114, 12, 22]}
    - fill: {material: wood, rect: [218, 85, 34, 3]}
    - body: {material: copper, polygon: [220, 106, 226, 106, 228, 114, 231, 119, 215, 119, 218, 114]}
    - joint: {kind: rope, at: [223, 107], to: [223, 87], by_hand: true}
    - joint: {kind: spring, at: [161, 112], to: [222, 110], stiffness: 14, by_hand: true}
