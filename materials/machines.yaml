# What power sets to work. Each takes a signal, or a current through it.
materials:
  piston:
    about: With power, pushes what is in front of it 12 cells.
    aliases: [ram, pusher]
    category: machines
    color: ["#8a7448", "#846e44"]
    grain: 0.05
    density: 7000
    conductivity: 0.02
    hardness: 1
    durability: 30
    anchored: true
    faces: true
    powered: {pushes: {rod: piston_rod, reach: 12, load: 48}}
    unpowered: {pulls: piston_rod}
  sticky_piston:
    extends: piston
    about: Pushes 32 cells, and pulls a solid back with it.
    color: ["#6c8a48", "#668444"]
    powered: {pushes: {rod: piston_rod, reach: 32, load: 64}}
    unpowered: {pulls: {rod: piston_rod, load: 64}}
  piston_rod:
    about: What a piston puts out.
    category: machines
    color: "#c4c8d0"
    grain: 0
    density: 7800
    conductivity: 0.02
    hardness: 1
    durability: 30
    anchored: true
  motor:
    about: With power, turns the hinges within 24 cells. Face it left to run it backward.
    aliases: [engine, servo]
    category: machines
    color: ["#3c7080", "#386a7a"]
    grain: 0.05
    density: 7000
    conductivity: 0.02
    hardness: 1
    durability: 30
    anchored: true
    faces: true
    powered: {turns: 3, unwired: true}
  valve:
    about: Shut, until power lets liquid and gas through it.
    aliases: [stopcock]
    category: machines
    color: ["#a04c3c", "#984838"]
    grain: 0.05
    density: 7000
    conductivity: 0
    hardness: 1
    durability: 50
    anchored: true
    powered: {becomes: open_valve}
  open_valve:
    extends: valve
    about: Lets liquid, gas and wind through, for as long as it has power.
    color: ["#58a878", "#2c5840"]
    porous: true
    powered: {passes: true}
    unpowered: {becomes: valve}
  electromagnet:
    about: A magnet while it has power. It drops its filings when that stops.
    aliases: [coil, solenoid]
    category: machines
    color: ["#8c5838", "#6c4430"]
    density: 8000
    conductivity: 0.1
    hardness: 0.8
    durability: 30
    powered: {becomes: live_electromagnet}
  live_electromagnet:
    extends: electromagnet
    about: Draws iron filings, for as long as it has power.
    color: ["#e08848", "#b86838"]
    magnetism: 28
    hooks: {tick: magnet}
    powered: null
    unpowered: {becomes: electromagnet}
  heating_element:
    about: With power, gets hot enough to light wood.
    aliases: [igniter]
    category: machines
    color: ["#6c5450", "#66504c"]
    density: 8000
    conductivity: 0.5
    heat_capacity: 2
    hardness: 1
    powered: {heat: 12}
  condenser:
    about: Turns the steam that touches it back to water.
    aliases: [heat_exchanger, radiator]
    category: machines
    color: ["#5ca0b8", "#5498b0"]
    density: 8000
    conductivity: 1
    heat_capacity: 4
    hardness: 1
    durability: 50
    anchored: true
  dispenser:
    about: Lets fall a little sand each time that power comes.
    aliases: [dropper]
    category: machines
    color: ["#a08c58", "#988450"]
    density: 3000
    conductivity: 0
    hardness: 1
    anchored: true
    power_rises: {emits: sand}

reactions:
  - {id: condenser_takes_steam, a: steam, b: condenser, becomes: [water, keep], chance: 0.5, set: {a: {temperature: 60}}}

tests:
  - name: an electromagnet lifts filings while it has power
    scene: &crane
      size: [24, 24]
      steps:
        - fill: {material: iron_filings, rect: [6, 22, 12, 2]}
        - fill: {material: electromagnet, rect: [8, 8, 8, 3]}
        - fill: {material: lever_on, rect: [8, 7, 1, 1]}
        - {at: 200, flip: {rect: [8, 7, 1, 1]}}
    ticks: 199
    expect: {clinging_filings: {min: 6}}
  - {name: and drops them after, scene: *crane, ticks: 260, expect: {iron_filings: 24}}
  - name: a detonator fires from a battery
    scene:
      size: [12, 3]
      steps:
        - map:
            legend: {B: battery, c: copper, D: detonator}
            rows: [cccBBBBBBccc, c..........c, cccccDcccccc]
    ticks: 10
    expect: {detonator: 0}
