elements:
  sour: {}

reactions:
  - {id: etch, a: {element: sour}, b: sand, becomes: [keep, {smoke: 1, empty: 3}], chance: 0.2}
