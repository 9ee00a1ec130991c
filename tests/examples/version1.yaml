# What version1.silt was saved from, after 10 ticks. That file stays as it is when the format changes.
scripts: [version1.lua]

materials:
  clock: {color: "#c0c0c0", conductivity: 0, fields: {beats: 0}, hooks: {tick: beat}}
  grit: {color: "#c0a000", move: powder, density: 1600, conductivity: 0}

scene:
  size: [70, 20]
  seed: 5
  systems: [motion, heat]
  params: {heat.cooling: 0, motion.gravity: 2}
  steps:
    - fill: {material: grit, rect: [60, 19, 10, 1], temperature: 80}
    - fill: {material: wall, rect: [59, 19, 1, 1]}
    - fill: {material: clock, rect: [3, 4, 1, 1]}
    - {at: 15, fill: {material: wall, rect: [0, 0, 2, 1]}}
