# Every part of the scenery at once, over a lake, a waterfall and lava.
scene:
  size: [640, 360]
  seed: 5
  params:
    scenery: {sky: dusk, horizon: 0.7, hills: 0.4, clouds: 0.6, lightning: 1, fire: 0.5, shade: 0.6,
      shadows: 0.5, shafts: 0.5, fog: 0.5, fog_style: dithered, haze: 1, reflection: 0.8, glints: 0.7,
      foam: 0.8, falls: 0.9, rain: 0.5, snow: 0.5, motes: 0.5, fireflies: 0.5, leaves: 0.5,
      palette: meadow}
  steps:
    - fill: {material: water, rect: [0, 70%, 100%, 30%]}
    - fill: {material: stone, polygon: [0, 35%, 18%, 38%, 15%, 70%, 25%, 100%, 0, 100%]}
    - fill: {material: wall, polygon: [70%, 100%, 76%, 58%, 100%, 58%, 100%, 100%]}
    - fill: {material: lava, rect: [79%, 58%, 18%, 7%]}
    - {every: 1, fill: {mix: {water: 0.5}, rect: [18%, 37%, 1.5%, 1%]}}
    - {every: 1, fill: {mix: {fire: 0.2}, rect: [80%, 57%, 16%, 1%]}}
