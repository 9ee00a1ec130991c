# What makes, turns and catches beams of light. Glass, water, ice and diamond refract too.
materials:
  laser:
    about: Shines a hot red beam the way that it faces. Aim it with the aim tool; wire it to switch it.
    aliases: [laser_pointer, ray]
    category: optics
    color: "#8c3038"
    grain: 0
    density: 3000
    conductivity: 0.02
    hardness: 1
    durability: 12
    faces: true
    powered: {unwired: true}
    beam: {power: 30, wavelength: 650}
  green_laser:
    extends: laser
    about: A cool green beam, for signalling.
    color: "#2c7c44"
    beam: {power: 1.5, wavelength: 532}
  sunbeam:
    extends: laser
    about: Gentle white light. A prism parts it, and a lens can gather a wide beam to light paper.
    aliases: [spotlight, sunlight]
    color: "#c8b878"
    beam: {power: 0.5}
  mirror:
    about: Turns back nearly all of a beam, at whatever slope it is drawn.
    aliases: [reflector]
    category: optics
    color: ["#c8d4e0", "#d0dce8"]
    grain: 0.03
    density: 2500
    conductivity: 0.5
    hardness: 1
    durability: 3
    breaks_into: broken_glass
    reflects: 0.98
  half_mirror:
    extends: mirror
    about: Turns back half of a beam, and lets the rest through.
    aliases: [beam_splitter]
    color: "#8ca0b8"
    opacity: 0.7
    reflects: 0.5
    absorbs: 0
  prism:
    extends: glass
    about: A glass that parts white light into colours, far more than any real one. Draw a triangle.
    aliases: [flint_glass]
    category: optics
    color: "#8890c8"
    opacity: 0.35
    grain: 0
    refracts: {index: 1.5, abbe: 6}
  light_sensor:
    extends: heat_sensor
    about: Gives a signal while a beam falls on it.
    aliases: [photocell, photodiode]
    category: optics
    color: "#7060b0"
    senses: {field: light, min: 0.02}
  solar_cell:
    about: Each lump is a battery of up to 3 V while beams fall on it. Its right end is plus.
    aliases: [solar_panel]
    category: optics
    color: ["#203c80", "#284890"]
    grain: 0.1
    density: 2300
    conductivity: 0.5
    heat_capacity: 4
    hardness: 1
    supply: {volts: 3, ohms: 1, field: light, full: 4}

tests:
  - name: a laser burns through wood
    scene:
      size: [24, 8]
      steps:
        - fill: {material: laser, rect: [0, 7, 2, 1], facing: right}
        - fill: {material: wood, rect: [12, 7, 1, 1]}
    ticks: 900
    expect: {wood: 0}
  - name: sunlight on a solar cell lights a bulb
    scene:
      size: [12, 6]
      steps:
        - map:
            legend: {U: sunbeam, S: solar_cell, c: copper, L: bulb}
            facing: down
            rows: [..UUUUUUUU.., ............, ccSSSSSSSScc, c..........c, cccccLcccccc]
    ticks: 3
    expect: {electric.current: {min: 0.39, max: 0.392}}
