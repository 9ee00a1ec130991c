scene:
  view: top
  size: [32, 32]
  params: {mould.rate: 5, picture.style: smooth}
  steps:
    - fill: {material: water, circle: [8, 8, 5], depth: 1.5}
    - fill: {material: sand, circle: [12, 8, 4], depth: 3}
    - fill: {material: bread, rect: [2, 20, 10, 10]}
    - brush: {material: paint, path: [16, 4, 2, 28, 10, 3], wetness: 0.7}
    - set: {field: soap, value: 0.1, circle: [8, 8, 2]}
    - skip: {hours: 40}
    - light: {circle: [26, 26, 3]}
    - drop: {material: paint, center: [20, 16], radius: 3, angle: 40}
