# Wires, gates and sensors. A gate's bright edge is its front, where its signal comes out.
materials:
  wire:
    about: Carries signals any distance at once, and current too.
    aliases: [cable, redstone]
    category: logic
    color: "#6a4a3c"
    grain: 0
    flat: true
    density: 8000
    conductance: 2000
    conductivity: 0.02
    hardness: 0.9
    durability: 6
    wire: plain
    above: {temperature: 1085, becomes: molten_copper, latent: 90}
  crossing:
    about: Lets two signals cross without meeting.
    aliases: [bridge, crossover]
    category: logic
    color: "#8a8f9c"
    grain: 0
    density: 3000
    conductivity: 0.02
    hardness: 1
    durability: 6
    wire: crossing
  or_gate:
    about: On while any wire at its back or sides is on.
    aliases: [or]
    category: logic
    color: "#2f7fc0"
    grain: 0
    density: 2300
    conductivity: 0.02
    hardness: 1
    durability: 6
    faces: true
    gate: any
  and_gate:
    extends: or_gate
    about: On while every wire at its back and sides is on.
    aliases: [and]
    color: "#2f9e5c"
    gate: all
  xor_gate:
    extends: or_gate
    about: On while an odd number of its inputs are on.
    aliases: [xor]
    color: "#9552c4"
    gate: odd
  not_gate:
    extends: or_gate
    about: On while none of its inputs is on.
    aliases: [not, inverter, nor]
    color: "#c8443c"
    gate: none
  nand_gate:
    extends: or_gate
    about: On unless all of its inputs are on.
    aliases: [nand]
    color: "#9aa030"
    gate: not_all
  delay:
    extends: or_gate
    about: Passes a signal on late, by a sixth of a second for each cell of its length.
    aliases: [repeater, timer]
    color: "#c88a2c"
    gate: {on: any, ticks: 10, ticks_a_cell: 10}
  lever:
    about: Off. The flip tool turns it on, and it then gives a signal with no battery.
    aliases: [toggle]
    category: logic
    color: "#586070"
    grain: 0
    density: 2300
    conductivity: 0.02
    hardness: 1
    durability: 6
    flips: lever_on
  lever_on:
    extends: lever
    about: Gives a signal until the flip tool turns it off.
    color: "#48c070"
    gate: always
    flips: lever
  button:
    extends: lever
    about: Press it with the flip tool for half a second of signal or current.
    aliases: [push_button]
    color: "#c04858"
    flips: pressed_button
  pressed_button:
    extends: button
    about: Gives a signal and passes current, and then springs back.
    color: "#ff8090"
    conductance: 20000
    gate: always
    flips: null
    lifetime: {ticks: 30, becomes: button}
  indicator:
    about: Glows amber on a signal, or on a little current.
    aliases: [led]
    category: logic
    color: "#4a3a24"
    grain: 0
    density: 2300
    conductivity: 0.02
    hardness: 1
    durability: 6
    powered: {glows: "#ffc040"}
  green_indicator:
    extends: indicator
    about: Glows green with power.
    color: "#1f402c"
    powered: {glows: "#58ff90"}
  red_indicator:
    extends: indicator
    about: Glows red with power.
    color: "#4a2224"
    powered: {glows: "#ff5048"}
  heat_sensor:
    about: Gives a signal while it, or anything that touches it, is above 100.
    aliases: [thermostat, thermometer]
    category: logic
    color: "#b8603c"
    grain: 0
    density: 2300
    conductivity: 0.3
    hardness: 1
    durability: 12
    senses: {field: temperature, min: 100}
  pressure_sensor:
    extends: heat_sensor
    about: Gives a signal at a tenth of an atmosphere, or under 20 cells of water.
    aliases: [barometer]
    color: "#4c78a0"
    senses: {field: pressure, min: 0.1}
  water_sensor:
    extends: heat_sensor
    about: Gives a signal while any liquid touches it.
    aliases: [float_switch]
    color: "#3c9aa8"
    senses: {material: {move: liquid}}
  material_sensor:
    extends: heat_sensor
    about: Gives a signal at its sides while it sees ahead the material that touches its back.
    aliases: [detector]
    color: "#a87ca0"
    faces: true
    senses: {sample: true, range: 8}

tests:
  - name: a lever lights an indicator through a wire
    scene:
      size: [8, 1]
      steps:
        - map: {legend: {L: lever, w: wire, I: indicator}, rows: [LwwwwwII]}
        - {at: 2, flip: {rect: [0, 0, 1, 1]}}
    ticks: 6
    expect: {logic.powered: 2}
  - name: a button springs back
    scene:
      size: [3, 1]
      steps:
        - map: {legend: {B: button, w: wire, I: indicator}, rows: [BwI]}
        - flip: {rect: [0, 0, 1, 1]}
    ticks: 40
    expect: {button: 1, logic.powered: 0}
  - name: a heat sensor notices boiling heat
    scene:
      size: [3, 1]
      steps:
        - map: {legend: {H: heater, S: heat_sensor, I: indicator}, rows: [HSI]}
    ticks: 3
    expect: {logic.powered: 1}
