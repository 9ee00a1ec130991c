scripts: [glass_bridge.lua]

# Clear glass would be lost against the sky.
patch: {glass: {color: ["#8ce8e0", "#a4f0ea", "#74d8d8"], opacity: 0.9, glow: 0.1}}

scene:
  about: Melt sand with lava, and span a gorge with glass.
  guide: |
    A melt needs a mould. Draw a `line` of `wall` from bank to bank, a little below their tops.
    Now `paint` `sand` and `lava` into it by turns, in thin layers. The sand melts, and floats up.
    Wait for the melt to set as glass, and then `erase` the mould.
  size: [240, 135]
  seed: 4
  ticks: 1500
  boundary: open_top
  params:
    scenery: {sky: dusk, sun_x: 0.68, sun_y: 0.3, horizon: 0.85, hills: 0.42, clouds: 0.4, shade: 0.6,
      haze: 0.8, reflection: 0.7, glints: 0.7, foam: 0.5}
  quest:
    task: Span the gorge with glass, and take the mould away.
    goals:
      - {about: Columns spanned, call: glass_span, min: 44}
      - {about: Mould left, count: wall, max: 0}
    amounts: {sand: 1200, lava: 1600, wall: 600}
    tools: [paint, pour, line, erase]
    area: [92, 40, 56, 53]
  steps:
    - fill: {material: water, rect: [0, 116, 240, 19]}
    - fill: {material: stone, polygon: [0, 58, 30, 62, 62, 69, 96, 70, 96, 94, 88, 102, 84, 116, 90, 135, 0, 135]}
    - fill: {material: stone, polygon: [240, 54, 204, 63, 180, 69, 144, 70, 144, 94, 153, 104, 156, 120, 150, 135,
        240, 135]}
    - fill: {material: basalt, polygon: [0, 84, 96, 90, 240, 82, 240, 89, 96, 96, 0, 92], over: stone}
    - fill: {material: granite, polygon: [0, 106, 96, 110, 240, 104, 240, 109, 96, 114, 0, 112], over: stone}
    - fill: {material: grass, polygon: [0, 56, 30, 60, 62, 67, 62, 69, 30, 62, 0, 58]}
    - fill: {material: grass, polygon: [240, 52, 204, 61, 180, 67, 180, 69, 204, 63, 240, 54]}
    - fill: {material: brick, rect: [86, 62, 4, 8]}
    - fill: {material: brick, rect: [150, 62, 4, 8]}
