scene:
  about: A small world with a table to try things on.
  size: [128, 72]
  steps:
    - fill: {material: wood, rect: [12%, 68%, 76%, 5%]}
    - fill: {material: wood, rect: [18%, 72%, 3%, 28%]}
    - fill: {material: wood, rect: [79%, 72%, 3%, 28%]}
    - fill: {material: glass, rect: [22%, 42%, 18%, 26%]}
    - fill: {material: water, rect: [24%, 42%, 14%, 23%]}
    - fill: {material: sand, circle: [60%, 30%, 10%]}
