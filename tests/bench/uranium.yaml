scene:
  size: [1024, 1024]
  steps:
    - fill: {material: uranium}
