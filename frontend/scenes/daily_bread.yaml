scene:
  about: Mix a dough, raise it, and bake it.
  guide: |
    `paint` `flour` and `water` into the tin, to make dough.
    Sprinkle `yeast` on it, and wait for it to rise. Heat would kill the yeast.
    Then draw a `line` of `heater` under the tin.
  size: [240, 135]
  seed: 5
  ticks: 1800
  boundary: open_top
  params:
    scenery: {sky: day, sun_x: 0.22, sun_y: 0.2, horizon: 0.85, hills: 0.45, clouds: 0.45, shadows: 0.4,
      shade: 0.5, haze: 0.7, leaves: 0.5, wind: 0.4}
  quest:
    task: Bake a loaf. Dough that has not risen gives only crackers.
    goals:
      - {about: Bread, count: bread, rect: [92, 66, 56, 28], min: 100}
    amounts: {flour: 600, water: 600, yeast: 200, heater: 200}
    tools: [paint, pour, line, erase]
    area: [86, 44, 68, 58]
  steps:
    - fill: {material: stone, polygon: [0, 108, 60, 110, 180, 110, 240, 104, 240, 135, 0, 135]}
    - fill: {material: grass, polygon: [0, 106, 60, 108, 180, 108, 240, 102, 240, 104, 180, 110, 60, 110, 0, 108]}
    - fill: {material: brick, rect: [80, 94, 80, 16]}
    - fill: {material: empty, rect: [92, 94, 56, 8]}
    - fill: {material: copper, rect: [90, 78, 60, 17]}
    - fill: {material: empty, rect: [92, 78, 56, 15]}
    - fill: {material: wood, line: [204, 106, 204, 78], width: 5}
    - fill: {mix: {leaf: 0.93}, circle: [204, 68, 15], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [193, 76, 9], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [215, 76, 9], over: empty}
