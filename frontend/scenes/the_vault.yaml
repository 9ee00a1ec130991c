scene:
  about: Mix thermite, and burn through a bronze lid.
  guide: |
    `paint` `aluminium_powder` on the lid, then `rust`, and so on in thin layers. Where they touch they make thermite.
    A flame is too cool to light it. Lay `magnesium` on top, and light that with `fire`.
  size: [240, 135]
  seed: 9
  ticks: 1200
  boundary: open_top
  params:
    scenery: {sky: night, sun_x: 0.8, sun_y: 0.16, horizon: 0.55, hills: 0.4, clouds: 0.3, shade: 0.5,
      haze: 1, snow: 0.25, firelight: 1.3}
  quest:
    task: Cut a way through the bronze lid of the vault.
    goals:
      - {about: Lid left, count: bronze, rect: [108, 78, 24, 3], max: 48}
    materials: [fire]
    amounts: {rust: 300, aluminium_powder: 300, magnesium: 60}
    tools: [paint, pour, line, erase]
    area: [104, 30, 32, 48]
  steps:
    - fill: {material: stone, polygon: [0, 62, 50, 66, 100, 62, 140, 62, 190, 67, 240, 60, 240, 135, 0, 135]}
    - fill: {material: brick, rect: [70, 81, 100, 44]}
    - fill: {material: brick, rect: [102, 56, 36, 26]}
    - fill: {material: empty, rect: [108, 56, 24, 34]}
    - fill: {material: empty, rect: [75, 87, 90, 33]}
    - fill: {material: bronze, rect: [108, 78, 24, 3]}
    - fill: {material: gold_dust, polygon: [75, 120, 75, 110, 84, 104, 102, 120]}
    - fill: {material: gold_dust, polygon: [165, 120, 165, 108, 156, 106, 140, 120]}
