scene:
  about: Water ripples, honey creeps, ketchup stands still. Draw a finger through them.
  guide: |
    Draw the `finger` through the water, the honey and the ketchup. Which track closes first?
    Stir the three paints together before they set.
    Let some `oil` fall on the water from the `dropper`. It spreads on top, and never mixes.
    Raise `film.edge` and the paper sheds liquids as if it were waxed. At 0 they wet it and run.
  view: top
  size: [400, 260]
  seed: 2
  ticks: 240
  params: {picture.style: smooth, wash.wicking: 0.1, film.edge: 1, look.paper: "#d9d2c0"}
  steps:
    - fill: {material: water, circle: [96, 92, 52], depth: 1.3}
    - fill: {material: water, circle: [140, 66, 26], depth: 0.4}
    - {at: 20, drop: {material: ink, center: [74, 104], radius: 7, depth: 0.6}}
    - {at: 70, smear: {from: [60, 112], to: [112, 108], radius: 5, leaves: 4}}
    - {at: 80, smear: {from: [96, 126], to: [84, 70], radius: 5, leaves: 4}}
    - {at: 50, drop: {material: oil, center: [116, 72], radius: 9, depth: 2}}
    - {at: 222, drop: {material: water, center: [92, 84], radius: 6, depth: 2}}
    - fill: {material: milk, circle: [252, 68, 30], depth: 1}
    - {at: 30, drop: {material: coffee, center: [254, 62], radius: 13, depth: 4}}
    - {at: 90, smear: {from: [254, 40], to: [254, 96], radius: 3, leaves: 4}}
    - fill: {material: honey, circle: [344, 76, 16], depth: 7}
    - fill: {material: ketchup, circle: [70, 204, 15], depth: 10}
    - {at: 100, smear: {from: [64, 206], to: [124, 196], radius: 7}}
    - fill: {material: paint, circle: [196, 184, 15], depth: 3}
    - fill: {material: yellow_paint, circle: [226, 204, 15], depth: 3}
    - fill: {material: red_paint, circle: [252, 178, 15], depth: 3}
    - {at: 110, smear: {from: [184, 176], to: [244, 212], radius: 3, leaves: 4}}
    - {at: 120, smear: {from: [266, 168], to: [208, 216], radius: 3, leaves: 4}}
    - {at: 130, smear: {from: [226, 220], to: [196, 166], radius: 3, leaves: 4}}
    - {at: 140, smear: {from: [232, 216], to: [254, 160], radius: 3, leaves: 4}}
    - fill: {material: glue, line: [330, 170, 356, 220], width: 12, depth: 3}
