scripts: [side.lua]

materials:
  moss: &green
    color: ["#3fa66b", "#7be0a1"]
    fields: {sap: 2}
    hooks: {tick: {call: creep, every: 2}}
  slime: {<<: *green, extends: water, viscosity: 500, emits: {material: smoke, chance: 1%}}

patch: {sand: {hardness: 0.5}}

reactions:
  - {a: moss, b: {tag: wet}, becomes: [keep, empty], chance: 1/2, when: {above: 5}, heat: 3}

scene:
  size: [32, 32]
  params: {scenery: {sky: dusk, clouds: 0.3}}
  quest:
    task: Keep the sand.
    goals: [{about: Sand, count: sand, min: 900}]
  steps:
    - fill: {mix: {sand: 0.2, slime: 0.2, fire: 0.1, paint: 0.1}, rect: [0, 0, 50%, 12]}
    - map: {origin: [2, 12], legend: {m: moss, t: tnt}, rows: [mm.t]}
    - body: {material: wood, polygon: [20, 2, 28, 3, 24, 9]}
    - fill: {material: copper, line: [2, 30, 12, 30]}
    - battery: {plus: [2, 30, 1, 1], minus: [12, 30, 1, 1], volts: 1}
    - blow: {circle: [16, 16, 5], spread: 2}
    - splash
    - {at: 1, blast: {center: [8, 8], radius: 5, strength: 12}}
    - {every: 3, until: 30, warm: {by: 40, circle: [4, 12, 3]}}

tests:
  - {name: sand stays, scene: {size: [2, 2], steps: [fill: {material: sand}]}, expect: {sand: 4}}
