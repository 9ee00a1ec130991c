scene:
  about: A cylinder in a steady wind sheds vortices from each side in turn.
  guide: |
    Draw shapes of your own in the stream with `paint` and `wall`.
    Raise `air.viscosity` to 1, and the wake turns steady.
    Sprinkle `dust` and `sand`: only one of them is blown away.
  size: [480, 200]
  boundary: open
  ticks: 900
  params:
    air: {cell: 2, viscosity: 0.04, dissipation: 1, vorticity: 0}
    dye.dissipation: 0.999
  steps:
    - fill: {material: wall, rect: [0, 0, 100%, 2%]}
    - fill: {material: wall, rect: [0, 98%, 100%, 2%]}
    - fill: {material: fan, rect: [0, 2%, 1.7%, 96%]}
    # A little off the axis, so that the wake tips over sooner
    - fill: {material: iron, circle: [20%, 48.5%, 8%]}
    - blow: {velocity: [2, 0]}
    - fill: {material: orange_nozzle, rect: [12%, 43.5%, 0.8%, 4.5%]}
    - fill: {material: blue_nozzle, rect: [12%, 49.5%, 0.8%, 4.5%]}
    - fill: {material: grey_nozzle, rect: [3%, 14%, 0.8%, 2%]}
    - fill: {material: grey_nozzle, rect: [3%, 29%, 0.8%, 2%]}
    - fill: {material: grey_nozzle, rect: [3%, 68%, 0.8%, 2%]}
    - fill: {material: grey_nozzle, rect: [3%, 84%, 0.8%, 2%]}
