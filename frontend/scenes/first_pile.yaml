scene:
  about: Coax a chain reaction out of plates that are quiet in air.
  guide: |
    Fast neutrons, the pale streaks, mostly fly out of the thin plates. Slow ones, which are blue, split them.
    `pour` `water` between the plates to slow them, or build there with `graphite`, which does not boil away.
    If it gets too hot, put in a `line` of `control_rod`.
  size: [240, 135]
  seed: 3
  ticks: 900
  boundary: open_top
  params:
    scenery: {sky: dusk, sun_x: 0.85, sun_y: 0.5, horizon: 0.7, hills: 0.3, clouds: 0.3, shade: 0.5, haze: 1}
  quest:
    task: Keep a chain reaction going for three seconds, and melt no fuel.
    goals:
      - {about: Neutrons, probe: radiation.neutrons, min: 150}
      - {about: Sound fuel, count: {exactly: uranium}, rect: [84, 76, 72, 40], min: 370}
    hold: 180
    materials: [water, control_rod]
    amounts: {graphite: 1500}
    tools: [pour, box, line, erase]
  steps:
    - fill: {material: stone, polygon: [0, 96, 70, 100, 170, 100, 240, 94, 240, 135, 0, 135]}
    - fill: {material: concrete, rect: [70, 58, 100, 68]}
    - fill: {material: empty, rect: [78, 58, 84, 60]}
    - fill: {material: uranium, rect: [89, 82, 2, 32]}
    - fill: {material: concrete, rect: [89, 114, 2, 4]}
    - fill: {material: uranium, rect: [101, 82, 2, 32]}
    - fill: {material: concrete, rect: [101, 114, 2, 4]}
    - fill: {material: uranium, rect: [113, 82, 2, 32]}
    - fill: {material: concrete, rect: [113, 114, 2, 4]}
    - fill: {material: uranium, rect: [125, 82, 2, 32]}
    - fill: {material: concrete, rect: [125, 114, 2, 4]}
    - fill: {material: uranium, rect: [137, 82, 2, 32]}
    - fill: {material: concrete, rect: [137, 114, 2, 4]}
    - fill: {material: uranium, rect: [149, 82, 2, 32]}
    - fill: {material: concrete, rect: [149, 114, 2, 4]}
    - fill: {material: neutron_source, rect: [119, 117, 2, 1]}
