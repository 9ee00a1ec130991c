scene:
  about: A lamp, a short circuit, and the fuse that ends it.
  guide: |
    The car battery lights the lamp through the thin grey fuse wire.
    Mercury drips from the funnel, and rises in the cup toward the two prongs.
    Once it touches both, the battery is shorted: the fuse melts, and the lamp goes out.
    Erase the mercury, and draw a `line` of `fuse_wire` to light the lamp again.
    Mend it with `copper` instead, and close the red switch with `flip`. What gets hot now?
  size: [240, 135]
  ticks: 420
  steps:
    - fill: {material: brick, rect: [0, 128, 240, 7]}
    - fill: {material: copper, rect: [30, 30, 46, 3]}
    - fill: {material: copper, rect: [104, 30, 106, 3]}
    - fill: {material: fuse_wire, rect: [76, 31, 28, 1]}
    - fill: {material: copper, rect: [29, 30, 3, 88]}
    - fill: {material: copper, rect: [207, 30, 3, 88]}
    - fill: {material: copper, rect: [29, 115, 181, 3]}
    - fill: {material: car_battery, rect: [20, 54, 21, 40]}
    - fill: {material: headlamp, circle: [208, 74, 11]}
    - fill: {material: copper, rect: [203, 60, 11, 6]}
    - fill: {material: copper, rect: [203, 83, 11, 6]}
    # A switch that shorts it
    - fill: {material: copper, rect: [176, 30, 3, 88]}
    - fill: {material: switch, rect: [173, 68, 9, 12]}
    # The prongs, in a cup
    - fill: {material: glass, rect: [118, 88, 32, 18]}
    - fill: {material: empty, rect: [120, 88, 28, 16]}
    - fill: {material: copper, rect: [121, 30, 2, 63]}
    - fill: {material: copper, rect: [145, 92, 2, 26]}
    - fill: {material: glass, polygon: [125, 38, 165, 38, 165, 50, 137, 66, 137, 72, 132, 72, 132, 66,
        125, 50]}
    - fill: {material: mercury, polygon: [127, 38, 163, 38, 163, 49, 135, 64, 134, 64, 127, 49]}
    - fill: {material: empty, rect: [127, 38, 36, 8]}
    - fill: {material: empty, rect: [134, 63, 1, 9]}
