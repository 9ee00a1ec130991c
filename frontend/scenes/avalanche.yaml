scene:
  about: Sand slides off a mountain into a river delta.
  size: [320, 180]
  seed: 3
  steps:
    - fill: {material: water, rect: [0, 76%, 100%, 24%]}
    - fill: {material: stone, polygon: [0, 30%, 12%, 36%, 28%, 62%, 48%, 84%, 70%, 95%, 100%, 92%, 100%, 100%, 0, 100%]}
    - fill: {material: sand, polygon: [0, 8%, 18%, 10%, 26%, 56%, 12%, 35%, 0, 29%]}
    - {every: 2, until: 1800, fill: {material: sand, rect: [10%, 0, 1%, 1%]}}
    - {every: 2, until: 1800, fill: {material: water, rect: [85%, 0, 1%, 1%]}}
