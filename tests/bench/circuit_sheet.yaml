# The hardest circuit that A4 can hold: every cell conducts, and neighbours differ a millionfold.
scene:
  view: top
  size: [420, 594]
  systems: [electric]
  steps:
    - fill: {mix: {copper: 0.5, pencil: 0.5}}
    - battery: {plus: [0, 0, 4, 4], minus: [416, 590, 4, 4], volts: 3}
