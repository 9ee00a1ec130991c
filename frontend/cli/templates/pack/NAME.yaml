# A pack: two materials, a reaction, a hook, a scene and a test. Change it while it plays, and the
# window reloads it. `silt reference` lists every key.
pack: {id: "@NAME@", version: 0.1.0, requires: [base]}

scripts: ["@NAME@.lua"]

materials:
  "@NAME@_powder":
    about: Turns water into gel.
    category: "@NAME@"
    color: ["#e86fb0", "#f7a1cf"]
    move: powder
    density: 1400

  "@NAME@_gel":
    about: A slow, wobbly liquid. Where it meets the air it dries back to powder.
    category: "@NAME@"
    color: ["#8f4fd6", "#a468e8"]
    move: liquid
    density: 1100
    viscosity: 4000
    fields: {dryness: 0}
    hooks: {tick: {call: dry, every: 20}}

reactions:
  - {a: "@NAME@_powder", b: water, becomes: [empty, "@NAME@_gel"], chance: 20%}

scene:
  size: [160, 90]
  steps:
    - fill: {material: water, rect: [0, 70%, 100%, 30%]}
    - {every: 1, until: 480, fill: {mix: {"@NAME@_powder": 0.25}, rect: [47%, 0, 10, 1]}}

tests:
  - name: the powder turns water into gel
    scene:
      size: [1, 2]
      steps:
        - map: {legend: {p: "@NAME@_powder", w: water}, rows: [p, w]}
    ticks: 90
    expect: {"@NAME@_gel": 1, water: 0}

  - name: the gel dries in the air
    scene:
      size: [1, 2]
      steps:
        - fill: {material: "@NAME@_gel", rect: [0, 1, 1, 1]}
    ticks: 300
    expect: {"@NAME@_powder": 1}
