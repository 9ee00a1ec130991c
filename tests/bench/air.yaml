# Multigrid, MacCormack advection and dye, with an air cell in each cell and dye in all of them.
scene:
  size: [256, 256]
  seed: 3
  systems: [air, dye]
  params: {air.cell: 1, air.dissipation: 0.997, dye.dissipation: 0.998}
  steps:
    - set: {field: dye, value: 0.1}
    - splash
