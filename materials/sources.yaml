# Sources, drains and other devices. All are proof against acid and heat.
scripts: [../scripts/hooks/devices.lua]

materials:
  spring:
    about: Pours water for ever.
    aliases: [tap, faucet, water_source, spout]
    category: sources
    color: ["#58a8e0", "#4c98d0"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits:
      - {material: water, direction: down, chance: 0.5}
      - {material: water, direction: [up, sideways], chance: 0.5}
    durability: 50
    anchored: true
  sand_spout:
    about: Pours sand for ever.
    category: sources
    color: ["#b8903c", "#ac8434"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: sand, direction: down, chance: 0.5}
    durability: 50
    anchored: true
  lava_vent:
    about: Wells up with lava for ever.
    aliases: [volcano]
    category: sources
    color: ["#a83418", "#982c14"]
    glow: 0.3
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: lava, chance: 0.4}
    durability: 50
    anchored: true
  torch:
    about: Burns for ever.
    aliases: [burner]
    category: sources
    color: ["#e07828", "#d06820"]
    glow: 0.4
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: fire, chance: 0.8}
    durability: 50
    anchored: true
  drain:
    about: Swallows liquids, and nothing else.
    aliases: [sink, plughole]
    category: sources
    color: ["#28485c", "#223e50"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits:
      - {material: empty, replaces: {move: liquid}, direction: up}
      - {material: empty, replaces: {move: liquid}, direction: [down, sideways]}
    durability: 50
    anchored: true
  void:
    about: Swallows everything that moves.
    aliases: [delete]
    category: sources
    color: ["#34204c", "#2c1a42"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: empty, replaces: {move: [powder, sturdy, liquid, gas, bounce]}}
    durability: 50
    anchored: true
  heater:
    about: Stays at 280, which boils water and bakes bread.
    aliases: [hot_plate, stove]
    category: sources
    color: ["#c85040", "#be4838"]
    density: 3000
    conductivity: 1
    heat_capacity: 10
    temperature: 280
    hardness: 1
    fields: {set_point: 280}
    hooks: {tick: {call: hold_temperature, every: 8}}
    durability: 50
    anchored: true
  furnace:
    extends: heater
    about: Stays at 1900, which smelts ores and melts iron.
    aliases: [kiln, forge]
    category: sources
    color: ["#f8a040", "#f49434"]
    glow: 0.5
    temperature: 1900
    fields: {set_point: 1900}
    durability: 50
    anchored: true
  hot_rock:
    extends: heater
    about: Stays at 1250, which keeps lava running and stone solid.
    category: sources
    color: ["#d8441c", "#e05020"]
    glow: 0.7
    temperature: 1250
    fields: {set_point: 1250}
    durability: 50
    anchored: true
  chiller:
    extends: heater
    about: Stays at -60, which freezes water and condenses vapours.
    aliases: [cooler, freezer, fridge]
    category: sources
    color: ["#68c8e0", "#5cbcd6"]
    temperature: -60
    fields: {set_point: -60}
    durability: 50
    anchored: true
  cloner:
    about: Copies the first loose material that touches it, for ever.
    aliases: [clone, duplicator]
    category: sources
    color: ["#c8b838", "#bcac30"]
    density: 3000
    conductivity: 0
    hardness: 1
    fields: {pattern: 0}
    hooks: {tick: {call: clone, every: 3}}
    durability: 50
    anchored: true
  sieve:
    about: Lets liquids fall through, and holds back grains.
    aliases: [filter, strainer]
    category: sources
    color: ["#8c9488", "#687064"]
    grain: 0.8
    density: 3000
    conductivity: 0
    hardness: 1
    hooks: {tick: {call: sift, every: 2}}
    durability: 50
    anchored: true
  pump:
    about: Drives liquid from its back to its front, and up to 200 cells high. Wire it to switch it.
    category: sources
    color: ["#488c94", "#40828a"]
    density: 3000
    conductivity: 0
    hardness: 1
    faces: true
    powered: {pumps: {head: 200}, unwired: true}
    durability: 50
    anchored: true
  conveyor:
    about: Carries what lies on it to the right.
    aliases: [belt]
    category: sources
    color: ["#80708c", "#685a74"]
    flicker: 0.2
    density: 3000
    conductivity: 0
    hardness: 1
    hooks: {tick: {call: convey, every: 3}}
    durability: 50
    anchored: true
  rain_maker:
    about: Lets fall a light rain.
    category: sources
    color: ["#8894ac", "#7c88a0", "#949fb6"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: water, direction: down, chance: 0.004}
    durability: 50
    anchored: true
  snow_maker:
    about: Lets fall a light snow.
    category: sources
    color: ["#c4d0e4", "#b8c4da"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: snow, direction: down, chance: 0.004}
    durability: 50
    anchored: true
  oil_well:
    about: Seeps crude oil for ever.
    category: sources
    color: ["#54442c", "#4a3c26"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: crude_oil, chance: 0.1}
    durability: 50
    anchored: true
  gas_vent:
    about: Leaks gas for ever. Light it for a steady flame.
    category: sources
    color: ["#6c8458", "#62784f"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: gas, chance: 0.2}
    durability: 50
    anchored: true
  bubbler:
    about: Blows oxygen into the liquid above it, at the cost of some of that liquid.
    category: sources
    color: ["#78a8b8", "#6c9cac"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: oxygen, direction: up, replaces: {move: liquid}, chance: 0.02}
    durability: 50
    anchored: true
  fumarole:
    about: Smokes for ever.
    aliases: [smoke_machine, chimney]
    category: sources
    color: ["#5c5460", "#524a56"]
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: smoke, direction: up, chance: 0.4}
    durability: 50
    anchored: true
  sparker:
    about: Throws off sparks.
    category: sources
    color: ["#d8d078", "#c8c068"]
    glow: 0.3
    density: 3000
    conductivity: 0
    hardness: 1
    emits: {material: spark, chance: 0.03}
    durability: 50
    anchored: true
  electrode:
    about: Splits the water that touches it into hydrogen and oxygen.
    category: sources
    color: ["#a878b8", "#9c6cac"]
    density: 3000
    conductivity: 0.3
    hardness: 1
    durability: 50
    anchored: true

tests:
  - name: a spring fills its cave
    scene:
      size: [16, 16]
      steps:
        - fill: {material: spring, rect: [8, 0, 1, 1]}
    ticks: 6000
    expect: {water: {min: 200}}
  - name: a drain takes the water and leaves the sand
    scene:
      size: [16, 16]
      steps:
        - fill: {material: drain, rect: [0, 15, 16, 1]}
        - fill: {material: water, rect: [0, 8, 16, 4]}
        - fill: {material: sand, rect: [0, 0, 4, 1]}
    ticks: 300
    expect: {water: 0, sand: 4}
  - name: a heater boils water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: heater, rect: [0, 15, 16, 1]}
        - fill: {material: water, rect: [0, 14, 16, 1]}
    ticks: 100
    expect: {steam: {min: 8}}
  - name: a chiller freezes water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: chiller, rect: [0, 15, 16, 1]}
        - fill: {material: water, rect: [0, 14, 16, 1]}
    ticks: 200
    expect: {ice: 16}
  - name: a cloner copies what touches it
    scene:
      size: [16, 16]
      steps:
        - fill: {material: cloner, rect: [8, 8, 1, 1]}
        - fill: {material: wall, rect: [7, 7, 1, 1]}
        - fill: {material: wall, rect: [9, 7, 1, 1]}
        - fill: {material: salt, rect: [8, 7, 1, 1]}
    ticks: 300
    expect: {salt: {min: 10}}
  - name: a sieve passes water and holds sand
    scene:
      size: [16, 16]
      steps:
        - fill: {material: sieve, rect: [0, 8, 16, 1]}
        - fill: {mix: {sand: 0.5, water: 0.5}, rect: [0, 7, 16, 1]}
        - {at: 300, fill: {material: empty, rect: [0, 0, 16, 8]}}
    ticks: 301
    expect: {sand: 0, water: {min: 3}}
  - name: a pump lifts water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water, rect: [0, 9, 16, 7]}
        - fill: {material: pump, rect: [0, 8, 16, 1]}
        - {at: 100, fill: {material: empty, rect: [0, 9, 16, 7]}}
    ticks: 101
    expect: {water: {min: 16}}
  - name: a conveyor carries sand off its end
    scene:
      size: [16, 16]
      steps:
        - fill: {material: conveyor, rect: [0, 8, 12, 1]}
        - fill: {material: sand, rect: [2, 7, 4, 1]}
        - {at: 300, fill: {material: empty, rect: [0, 0, 16, 8]}}
    ticks: 301
    expect: {sand: 4}
