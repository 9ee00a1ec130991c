scene:
  about: Fire eats into a sheet of paper, past water, sand and oil.
  guide: |
    Watch the edge: a brown margin, black char, a glowing rim, then ash and a hole.
    Nothing sets its speed. Each spot burns once its neighbours have heated it to 233 °C.
    The wet stroke holds at 100 °C and steams, the sand smothers it, and the oil flares up.
    Light it somewhere else with the `match`, and blow on the fire with the `dryer`.
    `pour` `carbon_dioxide` over the flames to put them out.
  view: top
  size: [320, 200]
  ticks: 1800
  params: {picture.style: smooth, wash.drying: 0.1}
  steps:
    - brush: {material: water, path: [60, 40, 7, 92, 70, 9, 96, 115, 9, 70, 165, 6]}
    - fill: {material: sand, circle: [160, 58, 9], depth: 1.5}
    - fill: {material: oil, line: [172, 122, 250, 150], width: 9, depth: 0.12}
    - fill: {material: candle, circle: [262, 154, 6]}
    - fill: {material: match, circle: [180, 86, 3]}
    - fill: {material: wood, line: [184, 85, 250, 66], width: 4}
    - light: {circle: [142, 102, 9]}
