# What drives the wind, lets it through, and shows it.
materials:
  fan:
    about: Blows to the right, and lets the wind through.
    aliases: [blower]
    category: wind
    color: ["#6fb0b8", "#4f8c96", "#8cc8ce"]
    flicker: 0.5
    density: 3000
    conductivity: 0
    hardness: 1
    blows: [2, 0]
  fan_left:
    about: Blows to the left, and lets the wind through.
    extends: fan
    color: ["#6f98c4", "#4f76a2", "#8cb0d8"]
    blows: [-2, 0]
  fan_up:
    about: Blows upward, hard enough to float snow and dust.
    extends: fan
    color: ["#74bc9c", "#52987a", "#92d2b4"]
    blows: [0, -3]
  fan_down:
    about: Blows downward, and lets the wind through.
    extends: fan
    color: ["#8c8cc4", "#6c6ca2", "#a6a6d8"]
    blows: [0, 2]
  mesh:
    about: Holds matter back, and lets the wind through.
    aliases: [grate, grille]
    category: wind
    color: ["#7c8494", "#3a4150"]
    density: 3000
    conductivity: 0
    hardness: 1
    porous: true
  breeze:
    about: Blows gently to the right, and is all but unseen.
    aliases: [wind]
    extends: fan
    color: "#6fb0b8"
    opacity: 0.15
    flicker: 0
    blows: [0.9, 0]
  orange_nozzle:
    about: Lets the wind through, and streaks it with orange dye.
    extends: mesh
    color: "#ffb088"
    dyes: "#ff7a3c"
  blue_nozzle:
    about: Lets the wind through, and streaks it with blue dye.
    extends: mesh
    color: "#90d4ff"
    dyes: "#38b8ff"
  grey_nozzle:
    about: Lets the wind through, and streaks it faintly.
    aliases: [gray_nozzle]
    extends: mesh
    color: "#7c8494"
    dyes: "#232d3c"
  smudge_fire:
    about: Smoulders for ever, and gives thick smoke.
    category: wind
    color: ["#b05828", "#7c4428", "#d87830"]
    glow: 0.3
    flicker: 0.05
    density: 3000
    conductivity: 0
    hardness: 1
    emits:
      - {material: fire, direction: up, chance: 0.8}
      - {material: wood_smoke, direction: up, chance: 0.8}
  wood_smoke:
    about: Thick, pale smoke that hangs in the air and leaves a haze.
    extends: smoke
    category: wind
    color: ["#8e94a4", "#9aa0ae", "#848a9a"]
    opacity: 0.45
    density: 1.15
    temperature: 300
    dyes: "#1b1c1f"
    lifetime: {ticks: [250, 600]}

tests:
  - name: a fan blows snow out of the world and leaves sand
    scene:
      size: [64, 32]
      boundary: open
      params: {heat.ambient: -10}
      steps:
        - fill: {material: wall, rect: [0, 28, 64, 4]}
        - fill: {material: fan, rect: [0, 0, 8, 28]}
        - fill: {material: snow, rect: [40, 25, 6, 3]}
        - fill: {material: sand, rect: [16, 27, 6, 1]}
    ticks: 300
    expect: {snow: 0, sand: 6}
  - name: a smudge fire raises a wind and a haze
    scene: {size: [32, 32], steps: [{fill: {material: smudge_fire, rect: [12, 30, 8, 2]}}]}
    ticks: 60
    expect: {wood_smoke: {min: 10}, air.fastest: {min: 0.02}, dye.share: {min: 0.01}}
