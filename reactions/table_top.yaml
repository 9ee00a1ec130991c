# What happens to the paper itself. In the top view `empty` is the bare sheet.
reactions:
  - {id: acid_browns_paper, a: {element: acid}, b: empty, becomes: [empty, keep], chance: 0.04,
     when: {view: top, above: 140}, scorches: 30}
  - {id: sugar_browns_paper, a: {element: sugar}, b: empty, becomes: [empty, keep], chance: 0.02,
     when: {view: top, above: 165}, scorches: 15}
  - {id: bleach_fades_ink, a: {element: bleach}, b: empty, becomes: [empty, keep], chance: 0.004,
     when: {view: top, stained: true}, fades: 40}

tests:
  - name: on paper, vinegar fizzes on baking soda until the soda is gone
    scene:
      view: top
      size: [8, 8]
      steps:
        - fill: {material: baking_soda, depth: 0.2}
        - fill: {material: vinegar}
    ticks: 60
    expect: {baking_soda: 0, vinegar: 64, carbon_dioxide: 64}
  - name: on paper, lemon turns red cabbage pink and soda turns it blue-green
    scene:
      view: top
      size: [9, 4]
      steps:
        - fill: {material: wall, rect: [4, 0, 1, 4]}
        - fill: {material: cabbage_juice}
        - fill: {material: lemon_juice, rect: [0, 0, 4, 4]}
        - fill: {material: baking_soda, rect: [5, 0, 4, 4]}
    ticks: 60
    expect: {cabbage_juice: 0, pink_cabbage_juice: 16, green_cabbage_juice: 16}
  - name: on paper, salt water dries to crystals
    scene:
      view: top
      size: [16, 16]
      steps:
        - fill: {material: salt_water}
        - {at: 10, dry: {hours: 24}}
    ticks: 30
    expect: {salt_water: 0, salt: {min: 16}, heap.volume: {min: 6.39, max: 6.41}}
