# One drip every ten ticks, into a calm lake of half a million cells.
scene:
  size: [1024, 1024]
  seed: 1
  steps:
    - fill: {material: water, rect: [0, 50%, 100%, 50%]}
    - {at: 100, every: 10, fill: {material: water, rect: [50%, 40%, 1, 1]}}
