scene:
  about: Fire spreads through wood to oil and gunpowder.
  size: [320, 180]
  boundary: open_top
  steps:
    - fill: {material: stone, rect: [0, 92%, 100%, 8%]}
    - fill: {material: wood, rect: [10%, 80%, 70%, 12%]}
    - fill: {material: oil, rect: [35%, 80%, 15%, 8%]}
    - fill: {material: gunpowder, circle: [70%, 72%, 8%]}
    - {every: 2, until: 60, fill: {material: fire, rect: [8%, 86%, 2%, 6%]}}
