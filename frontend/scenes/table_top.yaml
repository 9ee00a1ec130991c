scene:
  about: A whole A4 sheet, with fire, paint, chemistry, a circuit, soap and mould all to hand.
  guide: |
    Everything here meets everything else. Lead the oil from the fire to the ice with the `finger`.
    `pour` `salt_water` between the two loose wires. It takes current, and the bulb dims.
    Put out the fire with `water`, `sand`, or `vinegar` on `baking_soda`.
    Touch the milk with the `swab`, blow the flour about with the `dryer`, or hit the ketchup with the `hammer`.
    Use `wait` to let days pass, and see where the mould does not grow.
  view: top
  size: [594, 420]
  seed: 4
  ticks: 900
  params: {picture.style: smooth, look.paper: "#ece5d4", film.edge: 0.6, wash.wicking: 1.5,
    wash.drying: 0.3, mould.rate: 2}
  steps:
    - brush: {material: cabbage_juice, path: [40, 320, 18, 100, 316, 20, 160, 322, 17]}
    - dry
    # A circuit
    - fill: {material: copper_tape, rect: [30, 24, 170, 90]}
    - fill: {material: empty, rect: [34, 28, 162, 82]}
    - fill: {material: battery, rect: [22, 46, 20, 46]}
    - fill: {material: closed_switch, rect: [70, 21, 22, 10]}
    - fill: {material: bulb, circle: [198, 69, 11]}
    - fill: {material: copper_tape, rect: [192, 55, 13, 7]}
    - fill: {material: copper_tape, rect: [192, 77, 13, 7]}
    - fill: {material: copper_tape, rect: [120, 28, 3, 64]}
    - fill: {material: copper_tape, rect: [130, 46, 3, 64]}
    - brush: {material: salt_water, circle: [126, 68, 14], wetness: 0.8}
    # Magic milk
    - fill: {material: porcelain, circle: [300, 76, 56]}
    - fill: {material: empty, circle: [300, 76, 51]}
    - fill: {material: milk, circle: [300, 76, 51], depth: 1.2}
    - fill: {material: red_colouring, circle: [290, 68, 9], depth: 0.3}
    - fill: {material: blue_colouring, circle: [310, 69, 9], depth: 0.25}
    - fill: {material: yellow_colouring, circle: [300, 87, 9], depth: 0.3}
    - {at: 150, fill: {material: dish_soap, circle: [300, 75, 2], depth: 0.5}}
    # Lunch
    - fill: {material: toast, polygon: [412, 50, 406, 36, 420, 22, 460, 18, 494, 24, 502, 38, 496, 52,
        498, 118, 414, 120]}
    - fill: {material: bread, polygon: [416, 49, 410, 37, 422, 26, 460, 22, 492, 28, 498, 38, 492, 51,
        494, 114, 418, 116]}
    - brush: {material: water, rect: [420, 30, 70, 54], wetness: 0.4}
    - fill: {material: cheese, polygon: [520, 40, 578, 26, 572, 84]}
    # Paint
    - brush: {material: blue_watercolour, path: [36, 168, 12, 100, 158, 15, 176, 170, 10]}
    - brush: {material: yellow_watercolour, path: [40, 196, 10, 104, 182, 14, 178, 198, 11]}
    - brush: {material: pink_watercolour, path: [44, 226, 9, 110, 208, 12, 172, 228, 8]}
    - brush: {material: marker, path: [36, 262, 1.5, 100, 254, 1.5, 176, 262, 1.5]}
    - brush: {material: water, circle: [104, 258, 11]}
    - fill: {material: ketchup, circle: [548, 170, 12], depth: 6}
    - {at: 100, every: 100, until: 500, drop: {material: red_paint, center: [540, 226], radius: 6,
        angle: 40, heading: 160}}
    # Chemistry
    - brush: {material: lemon_juice, path: [56, 306, 4, 70, 320, 6, 60, 334, 4]}
    - fill: {material: baking_soda, circle: [134, 320, 8], depth: 0.03}
    - brush: {material: water, circle: [134, 320, 10]}
    - fill: {material: baking_soda, circle: [252, 346, 12], depth: 1.2}
    - {at: 90, every: 15, until: 480, fill: {material: vinegar, circle: [250, 346, 5], depth: 0.7}}
    - fill: {material: candle, circle: [298, 340, 7], lit: true}
    # Grains
    - fill: {material: flour, circle: [56, 382, 11], depth: 3}
    - fill: {material: salt, circle: [112, 384, 11], depth: 3}
    - fill: {material: sand, circle: [168, 382, 11], depth: 3}
    - fill: {material: ice, rect: [500, 340, 22, 22]}
    # Fire
    - fill: {material: oil, line: [392, 262, 440, 310], width: 8, depth: 0.12}
    - fill: {material: match, circle: [300, 196, 3]}
    - fill: {material: wood, line: [296, 196, 232, 204], width: 4}
    - light: {circle: [372, 238, 14]}
