scene:
  about: A fire draws air in below and up the flue, and its smoke curls away on the breeze.
  guide: |
    Push the smoke about with `blow`.
    Set `air.buoyancy` to 0, and the chimney stops drawing.
    Draw a `fan`, and drop `dust` in front of it.
  size: [320, 180]
  boundary: open
  ticks: 600
  params:
    air: {cell: 2, buoyancy: 0.035, dissipation: 0.997}
    motion.gas_diffusion: 0.2
  steps:
    - fill: {material: stone, rect: [0, 95.6%, 100%, 4.4%]}
    - fill: {material: soil, rect: [0, 94.5%, 100%, 1.2%]}
    # The hearth and its flue
    - fill: {material: brick, polygon: [17.5%, 96%, 17.5%, 77%, 23.75%, 70%, 23.75%, 53.4%, 31.25%,
        53.4%, 31.25%, 70%, 37.5%, 77%, 37.5%, 96%]}
    - fill: {material: empty, polygon: [18.75%, 93.4%, 18.75%, 79%, 25%, 72%, 25%, 50%, 30%, 50%,
        30%, 72%, 36.25%, 79%, 36.25%, 93.4%]}
    - fill: {material: mesh, rect: [17.5%, 87.8%, 20%, 5.6%], over: brick}
    - fill: {material: smudge_fire, rect: [22%, 91.2%, 11%, 2.2%]}
    - fill: {material: breeze, rect: [0, 0, 2%, 75%]}
