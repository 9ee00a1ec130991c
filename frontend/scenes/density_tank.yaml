scene:
  about: A shaken tank sorts itself into layers by density.
  guide: |
    Watch the mixture part. The lightest liquid ends on top and the densest at the bottom.
    Point at each layer to read its name, and say why it lies where it does.
    Guess where `iron_filings` and `pumice` will come to rest, then drop some in.
    Set `motion.gravity` to 0 and draw some `oil` deep in the tank. With no weight, nothing sorts.
    Set `motion.gravity` back to 1 and watch it rise to its own layer.
  size: [320, 180]
  steps:
    - fill: {material: wood, rect: [14%, 94%, 72%, 6%]}
    - fill: {material: glass, rect: [20%, 8%, 60%, 86%]}
    - fill: {material: empty, rect: [21.2%, 8%, 57.6%, 84%]}
    - fill: {mix: {oil: 0.2, water: 0.24, salt_water: 0.2, mercury: 0.14, sand: 0.16},
        rect: [21.2%, 12%, 57.6%, 80%]}
