materials:
  lagging:
    about: A smooth casing that holds heat in.
    color: ["#565c68", "#505662"]
    conductivity: 0
    friction: 0
    durability: 200
    anchored: true
  grille: {extends: lagging, about: Lets the steam out., porous: true, color: ["#b89850", "#8c7038"]}
  piston_alloy: {extends: aluminium, density: 1500, friction: 0, conductivity: 0, durability: 100}
  feed_pipe: {extends: spring, emits: {material: water, direction: down, chance: 0.8}}
  hot_plate: {extends: heater, temperature: 700, glow: 0.5, fields: {set_point: 700}}
scene:
  about: Steam drives a piston, which turns a flywheel.
  guide: |
    Water drips on the `hot_plate` and flashes to steam, which lifts the piston until it uncovers the exhaust ports.
    The flywheel carries it down again. View the field `pressure` to see each stroke.
    Add more `feed_pipe` to speed it up, or dig a hole in the boiler to stop it.
  size: [240, 180]
  boundary: open_top
  steps:
    - fill: {material: brick, rect: [0, 172, 240, 8]}
    - fill: {material: drain, rect: [0, 171, 240, 1]}
    # The boiler, and the cylinder with its ports
    - fill: {material: lagging, rect: [62, 134, 74, 38]}
    - fill: {material: lagging, rect: [108, 78, 24, 60]}
    - fill: {material: empty, rect: [66, 138, 66, 28]}
    - fill: {material: empty, rect: [112, 78, 16, 62]}
    - fill: {material: empty, rect: [108, 109, 24, 8]}
    - fill: {material: grille, rect: [111, 109, 1, 8]}
    - fill: {material: grille, rect: [128, 109, 1, 8]}
    - fill: {material: hot_plate, rect: [66, 166, 66, 3]}
    - fill: {material: feed_pipe, rect: [82, 138, 8, 2]}
    # The piston, the flywheel and the rod. `by_hand` lets a joint miss, in a world too small to hold them.
    - body: {material: piston_alloy, rect: [112, 92, 16, 32]}
    - joint: {kind: slider, at: [120, 110], to: [120, 90], strength: 1000000, by_hand: true}
    - fill: {material: iron, circle: [120, 40, 30]}
    - fill: {material: empty, circle: [120, 40, 25]}
    - fill: {material: brass, rect: [94, 38, 53, 5]}
    - fill: {material: brass, rect: [118, 14, 5, 53]}
    - body: {rect: [88, 8, 65, 65]}
    - joint: {kind: hinge, at: [120, 40], strength: 1000000, by_hand: true}
    - joint: {kind: spring, at: [132, 40], to: [120, 93], stiffness: 2000, strength: 1000000, by_hand: true}
