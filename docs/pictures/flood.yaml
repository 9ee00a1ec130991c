# The README's animation:
#   silt run flood.yaml --ticks 98 --save lit.silt
#   silt run lit.silt --ticks 105 --gif flood.gif --scale 2
scene:
  about: A dam gives way above a burning farm.
  size: [288, 144]
  seed: 2
  boundary: open_top
  params:
    scenery: {sky: dawn, sun_x: 0.45, sun_y: 0.3, horizon: 0.86, hills: 0.4, wind: 0, shade: 0.15}
  steps:
    - fill: {material: stone, polygon: [0, 96, 62, 96, 74, 101, 92, 118, 110, 134, 140, 136, 156,
        128, 168, 122, 288, 122, 288, 144, 0, 144]}
    - fill: {material: basalt, polygon: [0, 112, 40, 109, 80, 118, 108, 140, 150, 141, 180, 133, 240,
        136, 288, 131, 288, 144, 0, 144], over: stone}
    - fill: {material: granite, polygon: [0, 124, 36, 121, 78, 130, 92, 140, 70, 136, 34, 128, 0, 131]}
    - fill: {material: water, rect: [0, 18, 62, 78]}
    - fill: {material: stone, rect: [62, 14, 5, 84], over: empty}
    - fill: {material: water, rect: [90, 125, 80, 14], over: empty}
    - fill: {material: wood, polygon: [186, 100, 208, 82, 230, 100]}
    - fill: {material: empty, polygon: [197, 96, 208, 88, 219, 96]}
    - fill: {material: wood, rect: [190, 100, 3, 22]}
    - fill: {material: wood, rect: [223, 100, 3, 22]}
    - fill: {material: leaf, circle: [262, 78, 17]}
    - fill: {material: wood, line: [262, 122, 262, 78], width: 5}
    - fill: {material: coal, polygon: [196, 122, 208, 115, 220, 122]}
    - {at: 1, every: 2, until: 40, fill: {mix: {fire: 0.3}, rect: [180, 78, 90, 44], over: empty}}
    - {at: 110, fill: {material: empty, rect: [62, 14, 5, 82], over: stone}}
