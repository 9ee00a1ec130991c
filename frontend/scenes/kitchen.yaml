scene:
  about: Kitchen chemistry on a sheet of paper.
  guide: |
    Vinegar reaches the baking soda and fizzes. The gas creeps along the table and puts out the candle.
    On the red cabbage, lemon has turned one stroke pink and soda has turned another blue-green.
    Something is written in lemon juice at the bottom left. Go over it with the `iron`.
    Bleach is eating a path through the ink, and brine is drying to crystals on the dark wash.
    Light the candle again with the `match`, and try `lemon_juice` or any other acid on the soda.
  view: top
  size: [320, 200]
  ticks: 1500
  params: {picture.style: smooth, film.edge: 0.5, wash.wicking: 1, wash.drying: 1.5,
    look.paper: "#efe9da"}
  steps:
    # The volcano and the candle
    - fill: {material: baking_soda, circle: [66, 52, 13], depth: 0.6}
    - fill: {material: baking_soda, circle: [66, 52, 7], depth: 1}
    - fill: {material: candle, circle: [112, 46, 7], lit: true}
    - {at: 120, every: 12, until: 480, fill: {material: vinegar, circle: [64, 52, 6], depth: 0.7}}
    # Red cabbage
    - brush: {material: cabbage_juice, path: [170, 32, 14, 230, 28, 15, 292, 32, 14]}
    - brush: {material: cabbage_juice, path: [170, 54, 14, 230, 52, 15, 292, 55, 14]}
    - brush: {material: cabbage_juice, path: [170, 76, 14, 230, 76, 15, 292, 78, 14]}
    # Secret writing
    - brush: {material: lemon_juice, path: [46, 126, 2, 32, 124, 2, 28, 137, 2, 44, 149, 2, 42, 164, 2,
        26, 162, 2]}
    - brush: {material: lemon_juice, path: [62, 140, 2, 61, 165, 2]}
    - brush: {material: lemon_juice, circle: [63, 129, 2]}
    - brush: {material: lemon_juice, path: [79, 120, 2, 77, 156, 2, 84, 164, 2]}
    - brush: {material: lemon_juice, path: [101, 126, 2, 99, 157, 2, 110, 163, 2]}
    - brush: {material: lemon_juice, path: [91, 139, 2, 112, 137, 2]}
    # Ink, and a dark wash for the salt
    - brush: {material: ink, path: [146, 124, 7, 178, 121, 8, 208, 124, 6]}
    - brush: {material: red_watercolour, path: [146, 145, 7, 178, 143, 8, 208, 145, 6]}
    - brush: {material: green_watercolour, path: [146, 166, 7, 178, 164, 8, 208, 166, 6]}
    - brush: {material: black_gouache, circle: [266, 144, 32]}
    - dry: {hours: 2}
    - brush: {material: salt_water, circle: [266, 144, 20], wetness: 0.7}
    - set: {field: element.salt, value: 0.03, circle: [266, 144, 19]}
    - brush: {material: bleach, path: [160, 112, 3, 176, 140, 4, 198, 178, 3]}
    - brush: {material: lemon_juice, path: [186, 30, 4, 204, 42, 7, 188, 62, 7, 204, 80, 4]}
    - fill: {material: baking_soda, line: [254, 34, 272, 74], width: 9, depth: 0.02}
    - brush: {material: water, path: [254, 34, 8, 272, 74, 8]}
    - {at: 600, every: 2, until: 900, warm: {by: 10, up_to: 185, rect: [16, 112, 54, 62]}}
