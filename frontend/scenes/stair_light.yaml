scripts: [stair_light.lua]

scene:
  about: Wire a lamp so that either of two levers works it.
  guide: |
    Draw a `box` of `xor_gate` under the lamp. Its bright edge is its front, and should face up.
    Run a `line` of `wire` from its front to the lamp, and one from each lever to its sides.
    Try an `or_gate` or an `and_gate` first, and see when the lamp is wrong. `aim` turns a gate.
  size: [240, 135]
  ticks: 600
  quest:
    task: Have the lamp change whenever either lever does.
    goals:
      - {about: The lamp is right, call: lamp_follows_levers}
    hold: 240
    materials: [xor_gate, or_gate, and_gate, not_gate, wire, crossing]
    tools: [box, line, erase, aim]
  steps:
    - fill: {material: brick}
    - fill: {material: empty, rect: [28, 14, 184, 108]}
    - fill: {material: wood, polygon: [28, 122, 28, 118, 80, 118, 80, 110, 96, 110, 96, 102, 112, 102, 112, 94,
        128, 94, 128, 86, 144, 86, 144, 78, 212, 78, 212, 122]}
    - fill: {material: plank, polygon: [106, 22, 112, 14, 129, 14, 135, 22]}
    - fill: {material: indicator, circle: [120, 25, 6.5]}
    - fill: {material: lever, rect: [28, 86, 6, 9]}
    - fill: {material: lever, rect: [206, 46, 6, 9]}
    # People come and go
    - {at: 31, every: 120, flip: {rect: [33, 90, 1, 1]}}
    - {at: 91, every: 120, flip: {rect: [206, 50, 1, 1]}}
