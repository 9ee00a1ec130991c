scene:
  about: A reactor boils water, which condenses overhead and falls on a wheel.
  guide: |
    Work the `lever` with `flip`: pistons drive the rods in between the plates, and the reactor goes quiet.
    Blue neutrons have been slowed by the `water`, and they are what splits the `uranium`.
    Steam turns to water on the `condenser`, drives the wheel, and goes back through the `pump`.
    It comes in surges, as a geyser does. Erase the pump, or fill the gaps between the plates with more fuel and stand back.
  size: [320, 180]
  seed: 1
  ticks: 200
  boundary: open_top
  params:
    scenery: {sky: dusk, sun_x: 0.9, sun_y: 0.62, horizon: 0.85, hills: 0.3, clouds: 0.25, glints: 0.5, falls: 0.7}
  steps:
    - fill: {material: granite, rect: [0, 174, 320, 6]}
    # The vessel, and the hood with its spout
    - fill: {material: wall, rect: [30, 84, 104, 90]}
    - fill: {material: wall, polygon: [98, 86, 126, 36, 166, 8, 212, 8, 212, 52, 196, 66, 148, 54, 134, 84]}
    - fill: {material: empty, rect: [35, 90, 94, 80]}
    - fill: {material: empty, polygon: [102, 91, 129, 39, 167, 12, 208, 12, 208, 50, 197, 59, 197, 68, 189, 68, 189, 59, 146, 48, 129, 86, 129, 91]}
    - fill: {material: condenser, rect: [150, 24, 1, 10]}
    - fill: {material: condenser, rect: [156, 20, 1, 13]}
    - fill: {material: condenser, rect: [162, 15, 1, 16]}
    - fill: {material: condenser, rect: [168, 12, 1, 19]}
    - fill: {material: condenser, rect: [174, 12, 1, 22]}
    - fill: {material: condenser, rect: [180, 12, 1, 25]}
    - fill: {material: condenser, rect: [186, 12, 1, 28]}
    - fill: {material: condenser, rect: [192, 12, 1, 30]}
    - fill: {material: condenser, rect: [198, 12, 1, 30]}
    - fill: {material: condenser, rect: [204, 12, 1, 30]}
    - fill: {material: water, rect: [35, 130, 94, 40], temperature: 97}
    # The core
    - fill: {material: uranium, rect: [46, 146, 2, 22]}
    - fill: {material: uranium, rect: [58, 146, 2, 22]}
    - fill: {material: uranium, rect: [70, 146, 2, 22]}
    - fill: {material: uranium, rect: [82, 146, 2, 22]}
    - fill: {material: uranium, rect: [94, 146, 2, 22]}
    - fill: {material: neutron_source, rect: [50, 169, 40, 1]}
    - fill: {material: sticky_piston, rect: [52, 84, 2, 8], facing: down}
    - fill: {material: control_rod, rect: [52, 92, 2, 46]}
    - fill: {material: sticky_piston, rect: [64, 84, 2, 8], facing: down}
    - fill: {material: control_rod, rect: [64, 92, 2, 46]}
    - fill: {material: sticky_piston, rect: [76, 84, 2, 8], facing: down}
    - fill: {material: control_rod, rect: [76, 92, 2, 46]}
    - fill: {material: sticky_piston, rect: [88, 84, 2, 8], facing: down}
    - fill: {material: control_rod, rect: [88, 92, 2, 46]}
    - fill: {material: wire, rect: [24, 83, 66, 1]}
    - fill: {material: lever, rect: [18, 77, 6, 7]}
    - fill: {material: wall, rect: [16, 84, 14, 2]}
    # The pool, and the pump that feeds it back
    - fill: {material: concrete, polygon: [134, 174, 134, 172, 290, 172, 314, 150, 320, 150, 320, 174]}
    - fill: {material: water, rect: [134, 160, 180, 12], over: empty}
    - fill: {material: pump, rect: [129, 160, 5, 10], facing: left}
    # The wheel
    - fill: {material: aluminium, line: [198, 110, 207, 98], width: 3}
    - fill: {material: aluminium, line: [194, 123, 208, 118], width: 3}
    - fill: {material: aluminium, line: [183, 131, 197, 135], width: 3}
    - fill: {material: aluminium, line: [169, 131, 178, 143], width: 3}
    - fill: {material: aluminium, line: [158, 123, 158, 138], width: 3}
    - fill: {material: aluminium, line: [154, 110, 145, 122], width: 3}
    - fill: {material: aluminium, line: [158, 97, 144, 102], width: 3}
    - fill: {material: aluminium, line: [169, 89, 155, 85], width: 3}
    - fill: {material: aluminium, line: [183, 89, 174, 77], width: 3}
    - fill: {material: aluminium, line: [194, 97, 194, 82], width: 3}
    - fill: {material: aluminium, circle: [176, 110, 23.5]}
    - fill: {material: empty, circle: [176, 110, 20.5]}
    - fill: {material: aluminium, rect: [155, 109, 43, 3]}
    - fill: {material: aluminium, rect: [175, 89, 3, 43]}
    - fill: {material: brass, circle: [176, 110, 4.5]}
    - body: {circle: [176, 110, 36]}
    - joint: {kind: hinge, at: [176, 110], by_hand: true} # a smaller world has no wheel
