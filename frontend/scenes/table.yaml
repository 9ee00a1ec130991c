scene:
  about: A small world with a table to try things on.
  guide: |
    Sprinkle `salt` into the glass, or `water` on the seed.
    Set `fire` to the table.
  size: [128, 72]
  steps:
    - fill: {material: brick, rect: [0, 95%, 100%, 5%]}
    - fill: {material: wood, rect: [8%, 66%, 84%, 5%]}
    - fill: {material: wood, rect: [14%, 71%, 3%, 24%]}
    - fill: {material: wood, rect: [83%, 71%, 3%, 24%]}
    # A glass of water, oil and ice
    - fill: {material: glass, rect: [15%, 36%, 17%, 30%]}
    - fill: {material: empty, rect: [16.5%, 36%, 14%, 27%]}
    - fill: {material: water, rect: [16.5%, 50%, 14%, 13%]}
    - fill: {material: oil, rect: [16.5%, 45%, 14%, 5%]}
    # A lamp, high enough to spare the table
    - fill: {material: brass, polygon: [42%, 66%, 46%, 62%, 46%, 52%, 43%, 46%, 51%, 46%, 48%, 52%,
        48%, 62%, 52%, 66%]}
    - fill: {material: wall, rect: [43%, 44%, 8%, 2%]}
    - fill: {material: torch, rect: [46%, 42%, 2%, 2%]}
    # A potted seed, and some sand
    - fill: {material: pottery, polygon: [73%, 52%, 87%, 52%, 84%, 66%, 76%, 66%]}
    - fill: {material: damp_soil, polygon: [75%, 52%, 85%, 52%, 83%, 63%, 77%, 63%]}
    - fill: {mix: {seed: 0.4}, rect: [76%, 40%, 8%, 1.5%]}
    - fill: {material: sand, circle: [63%, 22%, 7%]}
