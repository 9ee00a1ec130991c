# Joints, actors, machines, beams, neutrons and sealed gas, all at work from the first tick.
scripts: [works.lua]

materials:
  lever: {gate: always, faces: true}
  inverter: {gate: {on: none, ticks: 2, ticks_a_cell: 1}, faces: true}
  bridge: {wire: crossing}
  eye: {senses: {field: light, min: 0.01}}
  feeler: {senses: {material: water, range: 9}}
  rod: {anchored: true}
  piston: {faces: true, anchored: true, powered: {pushes: {rod: rod, load: 9}}, unpowered: {pulls: {rod: rod, load: 2}}}
  pump: {faces: true, powered: {pumps: {head: 30}, unwired: true}}
  valve: {powered: {passes: true, unwired: true, glows: "#40ff40"}, power_falls: {emits: smoke}}
  motor: {powered: {turns: 5, unwired: true}}
  laser: {faces: true, beam: {power: 2}}
  mirror: {reflects: 0.9}
  glass: {refracts: {index: 1.5, abbe: 30}, durability: 2, breaks_into: sand}
  fuel: {decays: {half_life: 9, neutrons: 1}, fissile: {fast: 0.1, slow: 0.5, neutrons: 2, heat: 9}, moderates: 0.3}
  vapour: {move: gas, density: 0.6, swells: 6}

scene:
  size: [80, 40]
  endless: true
  generate: ground
  page_budget: 0
  steps:
    - fill: {material: wall, rect: [0, 39, 80, 1]}
    - fill: {material: wall, rect: [54, 26, 1, 13]}
    - fill: {material: water, rect: [55, 29, 25, 10], velocity: [2, -1]}
    - fill: {material: pump, rect: [54, 35, 1, 2], facing: left}
    - fill: {material: valve, rect: [54, 31, 1, 2]}
    - fill: {material: feeler, rect: [76, 22, 1, 1]}
    - body: {material: wood, rect: [2, 28, 16, 2]}
    - body: {material: wood, circle: [5, 35, 3]}
    - body: {material: wood, circle: [15, 35, 3], spin: 9}
    - joint: {kind: hinge, at: [5, 35], to: [5, 28], motor: 4}
    - joint: {kind: weld, at: [15, 35], to: [15, 28]}
    - fill: {material: motor, rect: [0, 24, 1, 1]}
    - body: {material: wood, rect: [58, 10, 9, 3]}
    - joint: {kind: rope, at: [59, 11], to: [60, 1]}
    - joint: {kind: spring, at: [66, 11], to: [70, 1]}
    - body: {material: wood, rect: [72, 8, 3, 3]}
    - joint: {kind: slider, at: [73, 9], to: [73, 2], motor: 0.2}
    - body: {material: glass, rect: [22, 32, 4, 4], velocity: [0, 4]}
    - actor: {name: a0, at: [44, 31], size: [3, 6]}
    - actor: {name: a1, at: [68, 20], size: [2, 4], density: 500}
    - steer: {name: a0, walk: 0.5}
    - fill: {material: laser, rect: [0, 4, 1, 2], facing: right}
    - fill: {material: glass, circle: [7, 5, 3]}
    - fill: {material: mirror, line: [12, 1, 20, 9], width: 2}
    - fill: {material: eye, rect: [8, 14, 16, 1]}
    - map:
        origin: [26, 12]
        facing: right
        legend: {c: copper, +: bridge, N: inverter, L: lever, P: piston, s: sand}
        rows: [cccc....., c..c.Lc.., cNc+cPss.]
    - fill: {material: wall, rect: [32, 15, 12, 1]}
    - fill: {material: fuel, rect: [28, 2, 4, 4]}
    - fill: {material: glass, rect: [30, 26, 9, 9]}
    - fill: {material: vapour, rect: [31, 27, 7, 7]}
    - fill: {material: tnt, rect: [48, 4, 2, 2], temperature: 400}
    - fill: {material: sand, circle: [48, 9, 2], tint: "#ff4040"}
    - {every: 4, warm: {by: 60, rect: [31, 27, 7, 7]}}
    - {at: 2, grab: {from: [62, 11], to: [50, 20], ticks: 5}}
