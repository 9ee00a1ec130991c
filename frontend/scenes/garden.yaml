scene:
  about: Seeds grow into trees and flowers, and creatures move in.
  guide: |
    Scatter `seed` on the soil.
    Sprinkle `water` where it is dry.
  size: [320, 180]
  seed: 2
  steps:
    - fill: {material: stone, rect: [0, 94%, 100%, 6%]}
    - fill: {material: damp_soil, polygon: [0, 74%, 10%, 72%, 22%, 74%, 34%, 77%, 48%, 78%, 56%,
        80%, 76%, 80%, 84%, 75%, 92%, 72%, 100%, 71%, 100%, 95%, 0, 95%]}
    - fill: {material: soil, polygon: [0, 85%, 20%, 83%, 40%, 87%, 60%, 90%, 84%, 86%, 100%, 83%,
        100%, 95%, 0, 95%]}
    - fill: {mix: {gravel: 0.06}, rect: [0, 86%, 100%, 8%], over: soil}
    # The pond
    - fill: {material: stone, polygon: [54%, 79%, 78%, 79%, 75%, 88%, 70%, 93%, 61%, 93%, 57%, 88%]}
    - fill: {material: empty, polygon: [55.5%, 78%, 76.5%, 78%, 76%, 81%, 56%, 81%]}
    - fill: {material: water, polygon: [56%, 80.5%, 76%, 80.5%, 73.5%, 87%, 69.5%, 91%, 61.5%, 91%,
        58.5%, 87%]}
    - fill: {mix: {kelp_shoot: 0.12}, rect: [62%, 88%, 7%, 0.6%]}
    - fill: {mix: {fish: 0.012, frogspawn: 0.006}, rect: [58%, 82%, 16%, 6%], over: water}
    # An old tree with a hive, and seeds for the rest
    - fill: {material: wood, line: [16%, 75%, 16%, 46.4%], width: 4.1%, over: [empty, grass]}
    - fill: {material: wood, line: [16%, 57.9%, 21.5%, 45.5%], width: 2.3%}
    - fill: {material: wood, line: [16%, 54.7%, 10.5%, 45.5%], width: 2.3%}
    - fill: {mix: {leaf: 0.93}, circle: [16%, 37.2%, 9.7%], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [10%, 43.6%, 7.4%], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [22.4%, 43.2%, 7.8%], over: empty}
    - fill: {material: hive, rect: [20%, 51%, 2%, 3%]}
    - fill: {material: vine_shoot, rect: [9%, 50%, 0.3%, 0.6%]}
    - fill: {material: vine_shoot, rect: [11%, 51%, 0.3%, 0.6%]}
    - fill: {material: acorn, rect: [38%, 70%, 0.3%, 0.6%]}
    - fill: {material: acorn, rect: [84%, 68%, 0.3%, 0.6%]}
    - fill: {material: pine_cone, rect: [93%, 66%, 0.3%, 0.6%]}
    - fill: {material: pine_cone, rect: [97%, 66%, 0.3%, 0.6%]}
    - fill: {material: pine_cone, rect: [3%, 66%, 0.3%, 0.6%]}
    - fill: {mix: {seed: 0.2}, rect: [22%, 68%, 12%, 0.6%]}
    - fill: {mix: {wheat_seed: 0.6}, rect: [44%, 68%, 8%, 0.6%]}
    - fill: {mix: {grass_seed: 0.15}, rect: [0, 68%, 54%, 0.6%], over: empty}
    - fill: {mix: {grass_seed: 0.15}, rect: [78%, 66%, 22%, 0.6%], over: empty}
    - fill: {mix: {worm: 0.004}, rect: [0, 78%, 100%, 14%], over: [soil, damp_soil]}
    - fill: {mix: {butterfly: 0.001, firefly: 0.002}, rect: [25%, 35%, 70%, 28%], over: empty}
    - fill: {mix: {bird: 0.001}, rect: [30%, 8%, 60%, 14%], over: empty}
