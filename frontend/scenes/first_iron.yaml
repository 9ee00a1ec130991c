scene:
  about: Smelt iron from its ore with charcoal.
  guide: |
    `paint` `charcoal` and `iron_ore` into the furnace in thin layers, so that they touch.
    Light it with `fire`. Ore gives up its oxygen to charcoal that is hot enough.
    Let the melt cool. With carbon in it, some of it sets as steel.
  size: [240, 135]
  seed: 2
  ticks: 1800
  boundary: open_top
  params:
    scenery: {sky: dusk, sun_x: 0.18, sun_y: 0.45, horizon: 0.8, hills: 0.45, clouds: 0.3, shade: 0.6,
      haze: 1, fireflies: 0.7, fog: 0.3, firelight: 1.3}
  quest:
    task: Smelt the ore, and let the metal set.
    goals:
      - {about: Iron or steel, count: [iron, steel], rect: [104, 60, 32, 42], min: 100}
    materials: [fire]
    amounts: {iron_ore: 500, charcoal: 900}
    tools: [paint, pour, erase]
    area: [100, 36, 40, 66]
  steps:
    - fill: {material: stone, polygon: [0, 98, 40, 103, 90, 106, 160, 106, 210, 101, 240, 94, 240, 135, 0, 135]}
    - fill: {material: grass, polygon: [0, 96, 40, 101, 70, 103, 70, 105, 40, 103, 0, 98]}
    - fill: {material: grass, polygon: [240, 92, 210, 99, 172, 103, 172, 105, 210, 101, 240, 94]}
    - fill: {material: brick, polygon: [92, 107, 99, 60, 141, 60, 148, 107]}
    - fill: {material: empty, rect: [104, 60, 32, 42]}
