scene:
  about: Make flowers grow on bare rock.
  guide: |
    `paint` a bed of `soil` into the hollow.
    Sprinkle `water` on it until it darkens.
    Scatter `seed` on the damp soil, and wait.
  size: [240, 135]
  seed: 6
  ticks: 900
  boundary: open_top
  params:
    scenery: {sky: dawn, sun_x: 0.62, sun_y: 0.36, horizon: 0.8, hills: 0.35, clouds: 0.25, shade: 0.55,
      shafts: 0.45, motes: 0.5, reflection: 0.5, falls: 0.6}
  quest:
    task: Make the hollow bloom.
    goals:
      - {about: Petals, count: [flower, buttercup, cornflower], min: 30}
    hold: 60
    amounts: {soil: 1000, water: 600, seed: 60}
    tools: [paint, pour, erase]
  steps:
    - fill: {material: limestone, polygon: [0, 66, 22, 64, 28, 84, 44, 96, 60, 98, 72, 110, 168, 110, 180, 99, 204, 96,
        214, 78, 240, 76, 240, 135, 0, 135]}
    - fill: {material: brick, polygon: [0, 74, 240, 84, 240, 89, 0, 79], over: limestone}
    - fill: {material: brick, polygon: [0, 114, 120, 119, 240, 113, 240, 118, 120, 123, 0, 119], over: limestone}
    - fill: {material: cactus, line: [196, 96, 196, 80], width: 3}
    - fill: {material: cactus, line: [196, 89, 191, 88], width: 2}
    - fill: {material: cactus, line: [191, 88, 191, 83], width: 2}
