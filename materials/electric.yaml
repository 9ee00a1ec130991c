# Parts for circuits. Metals, graphite and salt water have their `conductance` in their own records;
# each is that of a sheet 1 mm thick.
materials:
  battery:
    about: Each lump gives 3 V between its ends, through 1 ohm of its own. The red end is plus.
    aliases: [power, power_source]
    category: electric
    color: ["#2c3340", "#2f3644"]
    grain: 0.05
    density: 3000
    heat_capacity: 4
    hardness: 0.9
    supply: {volts: 3, ohms: 1}
  car_battery:
    extends: battery
    about: Gives 12 V with next to no resistance, which melts a thin wire.
    aliases: [accumulator]
    category: electric
    color: ["#24505c", "#275460"]
    supply: {volts: 12, ohms: 0.05}
  copper_tape:
    about: A wire that lies flat on paper, so that water runs over it.
    category: electric
    color: ["#cf7d4c", "#d48453"]
    grain: 0.08
    tags: [metal]
    flat: true
    wire: plain
    density: 8960
    conductance: 2000
    conductivity: 1
    hardness: 0.9
    above: {temperature: 1085, becomes: molten_copper, latent: 90}
    durability: 3
  pencil:
    about: A heavy line of soft pencil. It conducts a million times worse than copper, and gets hot.
    aliases: [pencil_lead]
    category: electric
    color: ["#55585f", "#62656c", "#4a4d54"]
    grain: 0.6
    flat: true
    density: 2000
    conductance: 0.05
    conductivity: 0.05
    hardness: 1
    above: {temperature: 550, becomes: empty}
    durability: 3
  heating_wire:
    about: Resists current, and glows red hot long before it melts.
    aliases: [nichrome, resistor]
    category: electric
    color: ["#7d7470", "#837a75"]
    grain: 0.1
    tags: [metal]
    flat: true
    density: 8400
    conductance: 10
    conductivity: 0.2
    hardness: 0.9
    above: {temperature: 1400, becomes: molten_iron, latent: 120}
  fuse_wire:
    about: Carries a lamp's current, and melts in a short circuit.
    category: electric
    color: ["#c4c8cc", "#ccd0d4"]
    grain: 0.05
    tags: [metal]
    flat: true
    density: 8400
    conductance: 200
    conductivity: 0.1
    hardness: 0.7
    above: {temperature: 183, becomes: molten_solder, latent: 30}
    durability: 3
  bulb:
    about: Each lump glows with the power that it draws. Far too much burns it out.
    aliases: [light_bulb, lightbulb]
    category: electric
    color: ["#aebcc4", "#b4c1c8"]
    grain: 0.03
    density: 2500
    conductance: 0.15
    conductivity: 0.05
    hardness: 1
    lamp: {watts: 0.7}
    above: {temperature: 600, becomes: broken_glass}
    durability: 3
    breaks_into: broken_glass
  headlamp:
    extends: bulb
    about: A bright white bulb for a car battery.
    category: electric
    color: ["#8fa4b4", "#95a9b8"]
    conductance: 0.3
    lamp: {watts: 30, color: "#f4f8ff"}
    durability: 3
    breaks_into: broken_glass
  switch:
    about: Open, so no current passes. The flip tool closes it.
    category: electric
    color: ["#b8483c", "#bc4c40"]
    grain: 0.05
    density: 2000
    conductivity: 0.05
    hardness: 1
    flips: closed_switch
  closed_switch:
    extends: switch
    about: Passes current until the flip tool opens it.
    category: electric
    color: ["#48a058", "#4ca45c"]
    conductance: 20000
    flips: switch
  diode:
    about: Passes current or a signal only the way that it faces, and takes 0.7 V.
    aliases: [rectifier]
    category: electric
    color: "#3c4454"
    grain: 0
    density: 2300
    conductance: 100
    conductivity: 0.05
    hardness: 1
    durability: 6
    faces: true
    junction: 0.7
    gate: behind
  relay:
    about: Joins its back to its front while a signal or a voltage reaches its side.
    aliases: [contactor]
    category: electric
    color: "#34609c"
    grain: 0
    density: 5000
    conductance: 0
    conductivity: 0.05
    hardness: 1
    durability: 6
    faces: true
    axial: true
    powered: {from: sides, becomes: closed_relay}
  closed_relay:
    extends: relay
    about: A relay that conducts, for as long as its side has power.
    color: "#5c94dc"
    conductance: 20000
    gate: behind
    powered: {from: sides}
    unpowered: {becomes: relay}
  transistor:
    extends: relay
    about: Like a relay, but it conducts only the way that it faces, and takes 0.2 V.
    aliases: [mosfet]
    color: "#50486c"
    junction: 0.2
    powered: {from: sides, becomes: live_transistor}
  live_transistor:
    extends: transistor
    about: A transistor that conducts, for as long as its side has power.
    color: "#8878c8"
    conductance: 100
    gate: behind
    powered: {from: sides}
    unpowered: {becomes: transistor}
  capacitor:
    about: Each lump stores charge between its ends. Its 0.2 F keep a bulb alight for a second.
    aliases: [supercapacitor]
    category: electric
    color: ["#2c6c78", "#2e707c"]
    grain: 0.05
    density: 2000
    heat_capacity: 4
    hardness: 0.9
    supply: {volts: 0, ohms: 0.1, farads: 0.2}
  spark_gap:
    about: Blocks up to 10 V from back to front, or the other way. Past that it throws sparks.
    aliases: [spark_plug]
    category: electric
    color: "#787088"
    grain: 0
    density: 3000
    conductance: 0.1
    conductivity: 0.05
    hardness: 1
    faces: true
    junction: {forward: 10, reverse: 10}
    powered: {emits: spark, chance: 0.1, glows: "#d0c8ff"}

reactions:
  - {id: brine_gives_hydrogen, a: {element: salt, except: [salt, molten_salt]},
     b: [{tag: metal}, graphite, pencil], becomes: [{hydrogen: 2, lye: 1}, keep], chance: 0.002,
     when: {electrode: cathode, current: 0.0001}}
  - {id: brine_gives_chlorine, a: {element: salt, except: [salt, molten_salt]},
     b: [{tag: metal}, graphite, pencil], becomes: [chlorine, keep], chance: 0.001,
     when: {electrode: anode, current: 0.0001}}
  - {id: current_gives_hydrogen, a: {exactly: water}, b: [{tag: metal}, graphite, pencil],
     becomes: [hydrogen, keep], chance: 0.002, when: {electrode: cathode, current: 0.00001}}
  - {id: current_gives_oxygen, a: {exactly: water}, b: [{tag: metal}, graphite, pencil],
     becomes: [oxygen, keep], chance: 0.001, when: {electrode: anode, current: 0.00001}}
  - {id: current_plates_copper, a: copper_solution, b: [{tag: metal}, graphite], becomes: [copper, keep],
     chance: 0.01, when: {electrode: cathode, current: 0.0001}}

tests:
  - name: a switch turns a bulb on
    scene:
      size: [12, 3]
      steps:
        - map:
            legend: {B: battery, c: copper, S: switch, L: bulb}
            rows: [cccBBBBBBccc, c..........c, cccSccccLccc]
        - {at: 5, flip: {rect: [3, 2, 1, 1]}}
    ticks: 6
    expect: {electric.current: {min: 0.39, max: 0.392}}
  - name: a short circuit melts fuse wire and spares the copper
    scene:
      size: [12, 6]
      steps:
        - map:
            legend: {B: car_battery, c: copper, f: fuse_wire}
            rows: [cccBBBBBBccc, c..........c, cccffffffccc]
    ticks: 60
    expect: {fuse_wire: {max: 5}, copper: 14, electric.current: 0}
  - name: current splits brine into hydrogen and chlorine
    scene:
      size: [12, 8]
      steps:
        - fill: {material: wall}
        - fill: {material: salt_water, rect: [1, 0, 10, 8]}
        - fill: {material: graphite, rect: [0, 0, 1, 8]}
        - fill: {material: graphite, rect: [11, 0, 1, 8]}
        - battery: {plus: [0, 7, 1, 1], minus: [11, 7, 1, 1], volts: 3}
    ticks: 600
    expect: {react.count: {min: 4}, salt_water: {max: 76}}
