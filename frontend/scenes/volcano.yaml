scene:
  about: A volcano pours lava into the sea.
  size: [320, 180]
  steps:
    - fill: {material: salt_water, rect: [40%, 72%, 60%, 28%]}
    - fill: {material: stone, polygon: [0, 62%, 22%, 30%, 30%, 32%, 70%, 96%, 100%, 97%, 100%, 100%, 0, 100%]}
    - {every: 2, until: 1800, fill: {material: lava, circle: [29%, 28%, 2%]}}
