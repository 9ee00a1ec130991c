scene:
  about: Two circuits on paper. One lights bulbs, and the other waits for salt.
  guide: |
    The small battery lights two bulbs. The dim one has a pencil line in its way: widen it with a `line` of `pencil`.
    Click the green switch with `flip` to open it.
    Below, a car battery waits on a dish of fresh water, which hardly conducts.
    Salt falls in and closes the circuit. The wire heats, the wet paper dries, and then it catches.
    Show the fields `voltage` and `current` to see where it all flows.
  view: top
  size: [320, 200]
  ticks: 1200
  params: {picture.style: smooth, look.paper: "#ddd6c4", wash.drying: 0.1, wash.wicking: 1}
  steps:
    - fill: {material: copper_tape, rect: [30, 14, 260, 68]}
    - fill: {material: empty, rect: [34, 18, 252, 60]}
    - fill: {material: copper_tape, rect: [178, 14, 4, 68]}
    - fill: {material: battery, rect: [22, 26, 20, 44]}
    - fill: {material: closed_switch, rect: [92, 11, 22, 10]}
    - fill: {material: bulb, circle: [180, 48, 10]}
    - fill: {material: bulb, circle: [288, 48, 10]}
    - fill: {material: copper_tape, rect: [175, 36, 11, 6]}
    - fill: {material: copper_tape, rect: [175, 55, 11, 6]}
    - fill: {material: copper_tape, rect: [283, 36, 11, 6]}
    - fill: {material: copper_tape, rect: [283, 55, 11, 6]}
    - fill: {material: copper_tape, rect: [222, 5, 20, 22]}
    - fill: {material: pencil, rect: [226, 4, 12, 24]}
    # The second circuit
    - fill: {material: copper_tape, rect: [30, 104, 232, 82]}
    - fill: {material: empty, rect: [34, 108, 228, 74]}
    - fill: {material: car_battery, rect: [18, 120, 28, 50]}
    - fill: {material: porcelain, rect: [74, 92, 84, 58]}
    - fill: {material: empty, rect: [78, 96, 76, 50]}
    - fill: {material: copper, rect: [72, 104, 8, 4]}
    - fill: {material: copper, rect: [152, 104, 8, 4]}
    - fill: {material: copper_tape, rect: [80, 102, 3, 38]}
    - fill: {material: copper_tape, rect: [149, 104, 3, 38]}
    - fill: {material: copper_tape, rect: [80, 110, 64, 3]}
    - fill: {material: copper_tape, rect: [88, 118, 64, 3]}
    - fill: {material: copper_tape, rect: [80, 126, 64, 3]}
    - fill: {material: copper_tape, rect: [88, 134, 64, 3]}
    - fill: {material: water, rect: [78, 96, 76, 50], depth: 1.5}
    - fill: {material: heating_wire, rect: [260, 108, 2, 18]}
    - fill: {material: heating_wire, rect: [216, 124, 46, 2]}
    - fill: {material: heating_wire, rect: [216, 124, 2, 14]}
    - fill: {material: heating_wire, rect: [216, 137, 70, 2]}
    - fill: {material: heating_wire, rect: [284, 137, 2, 14]}
    - fill: {material: heating_wire, rect: [216, 150, 70, 2]}
    - fill: {material: heating_wire, rect: [216, 150, 2, 14]}
    - fill: {material: heating_wire, rect: [216, 163, 46, 2]}
    - fill: {material: heating_wire, rect: [260, 163, 2, 19]}
    - brush: {material: turquoise_watercolour, rect: [206, 112, 90, 66], wetness: 0.45, strength: 0.25}
    - {at: 180, fill: {material: salt, circle: [116, 122, 20], depth: 0.3, share: 0.6}}
