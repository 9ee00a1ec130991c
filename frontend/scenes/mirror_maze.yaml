scene:
  about: Lead a laser through a tomb, and light the way in.
  guide: |
    Draw a `line` of `mirror` in the beam. Light leaves it at the angle at which it came, so one at 45 degrees turns it square.
    A longer mirror is truer. A `box` or `circle` of `glass` bends the beam, too.
  size: [240, 135]
  ticks: 600
  boundary: open_top
  params:
    scenery: {sky: night, sun_x: 0.7, sun_y: 0.1, horizon: 0.3, hills: 0.2, shade: 0.4, firelight: 1.5}
  quest:
    task: Bring the beam to the straw in the brazier.
    goals:
      - {about: Fire in the brazier, count: fire, rect: [176, 84, 36, 32], min: 10}
    amounts: {mirror: 400, glass: 600}
    tools: [line, box, circle, erase]
  steps:
    - fill: {material: adobe, polygon: [0, 36, 90, 34, 160, 38, 240, 35, 240, 135, 0, 135]}
    - fill: {material: empty, rect: [46, 30, 28, 94]}
    - fill: {material: empty, rect: [46, 98, 84, 26]}
    - fill: {material: empty, rect: [104, 50, 26, 74]}
    - fill: {material: empty, rect: [104, 50, 116, 26]}
    - fill: {material: empty, rect: [168, 50, 52, 74]}
    - fill: {material: marble, polygon: [180, 110, 208, 110, 202, 118, 197, 118, 199, 124, 189, 124, 191, 118, 186, 118]}
    - fill: {material: straw, rect: [185, 106, 18, 8]}
    - fill: {material: marble, rect: [10, 21, 6, 15]}
    - fill: {material: marble, rect: [8, 15, 9, 6]}
    - fill: {material: laser, rect: [17, 17, 3, 3], facing: right}
