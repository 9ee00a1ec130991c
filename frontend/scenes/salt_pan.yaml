scene:
  about: Boil sea water down to salt.
  guide: |
    Draw a `line` of `heater` along the underside of the pan, touching it. Bronze passes the heat on.
    `pour` `salt_water` into the pan. One cell in five stays behind as salt.
    Pour it all at once and keep it shallow. Fresh water, or rain from the steam, dissolves the salt again.
  size: [240, 135]
  seed: 8
  ticks: 1500
  boundary: open_top
  params:
    heat.cooling: 0
    scenery: {sky: day, sun_x: 0.8, sun_y: 0.2, horizon: 0.8, hills: 0.22, clouds: 0.35, shadows: 0.4,
      shade: 0.5, haze: 0.8, reflection: 0.5, glints: 0.8, foam: 0.8}
  quest:
    task: Win salt from the sea, in the bronze pan.
    goals:
      - {about: Salt in the pan, count: salt, rect: [42, 72, 76, 20], min: 30}
    amounts: {salt_water: 2000, heater: 480}
    tools: [paint, pour, line, erase]
    area: [36, 50, 88, 52]
  steps:
    - fill: {material: salt_water, rect: [150, 108, 90, 27]}
    - fill: {material: limestone, polygon: [0, 100, 20, 102, 140, 102, 160, 110, 190, 126, 240, 131, 240, 135, 0, 135]}
    - fill: {material: sand, polygon: [126, 102, 142, 101, 166, 109, 200, 125, 240, 128, 240, 132, 186, 128, 156, 112]}
    - fill: {material: brick, rect: [36, 90, 6, 12]}
    - fill: {material: brick, rect: [118, 90, 6, 12]}
    - fill: {material: bronze, polygon: [34, 74, 37, 74, 44, 91, 116, 91, 123, 74, 126, 74, 118, 93, 42, 93]}
