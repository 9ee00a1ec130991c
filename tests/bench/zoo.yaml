# The benchmark half fills this with equal shares of every material that has no tick hook.
scene:
  size: [1024, 1024]
  seed: 1
  systems: [motion, heat, phase, react, burn, decay]
