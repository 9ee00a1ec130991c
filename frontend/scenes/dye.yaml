scene:
  about: Stir coloured dye in a closed square of fluid.
  guide: |
    Drag with `dye` to add colour and push, or click with `splash` for new jets.
    The grid is 1024 / `air.cell` across: 16 gives 64 cells, 8 gives 128, and 1 gives 1024.
    Let the dye last or fade with `dye.dissipation`, and keep eddies alive with `air.vorticity`.
    Turn `air.solver` to Jacobi, with 10 to 40 `air.iterations`: the fluid turns springy.
    See how much more the other `air.advection` blurs.
  size: [1024, 1024]
  seed: 3
  ticks: 90
  systems: [air, dye]
  params:
    air: {cell: 8, dissipation: 0.997, vorticity: 0.08}
    dye.dissipation: 0.998
  steps:
    - splash
