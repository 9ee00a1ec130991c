scene:
  about: Sand runs through a narrow neck and piles up below.
  size: [320, 180]
  steps:
    - fill: {material: glass, polygon: [32%, 4%, 68%, 4%, 52%, 50%, 68%, 96%, 32%, 96%, 48%, 50%]}
    - fill: {material: empty, polygon: [35%, 7%, 65%, 7%, 50.6%, 50%, 65%, 93%, 35%, 93%, 49.4%, 50%]}
    - fill: {material: sand, polygon: [38%, 16%, 62%, 16%, 50.6%, 50%, 49.4%, 50%]}
