# An A4 sheet with a ladder of copper tape, pencil rungs, bulbs and a tray of brine, all joined.
scene:
  view: top
  size: [420, 594]
  systems: [electric]
  steps:
    - fill: {material: copper_tape, rect: [20, 20, 380, 554]}
    - fill: {material: empty, rect: [32, 32, 356, 542]}
    - fill: {material: car_battery, rect: [170, 6, 80, 40]}
    - fill: {material: pencil, rect: [32, 70, 356, 24]}
    - fill: {material: pencil, line: [26, 120, 394, 200], width: 12}
    - fill: {material: pencil, line: [26, 200, 394, 120], width: 12}
    - fill: {material: heating_wire, rect: [32, 230, 356, 2]}
    - fill: {material: copper_tape, rect: [32, 280, 356, 8]}
    - fill: {material: bulb, circle: [140, 284, 20]}
    - fill: {material: bulb, circle: [280, 284, 20]}
    - fill: {material: salt_water, rect: [26, 400, 368, 130]}
