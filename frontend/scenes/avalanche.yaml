scene:
  about: Sand slides off a mountain into a river delta.
  guide: |
    Sprinkle more `sand` on the peak, and watch it slide.
    `pour` `water` down the slope, or `lava` into the river.
  size: [320, 180]
  seed: 3
  boundary: open_top
  params:
    scenery: {sky: dawn, sun_x: 0.47, sun_y: 0.33, horizon: 0.8, hills: 0.45, clouds: 0.35, shade: 0.5,
      shafts: 0.25, haze: 0.6, reflection: 0.2, glints: 0.6, foam: 0.6, falls: 0.7}
  steps:
    # The lake, with the mountain on its left and the river's terraces on its right
    - fill: {material: water, rect: [0, 79%, 100%, 21%]}
    - fill: {material: stone, polygon: [0, 30%, 2%, 27%, 5%, 26%, 7%, 20%, 9%, 21%, 11%, 26%, 15%,
        31%, 18%, 36%, 22%, 40%, 26%, 45%, 30%, 47%, 30.5%, 50%, 27%, 53%, 22%, 56%, 19%, 62%,
        18.5%, 70%, 20%, 78%, 24%, 87%, 32%, 93%, 46%, 96%, 62%, 96%, 72%, 93%, 77%, 87%, 78%, 80%,
        76%, 74%, 72%, 71%, 70.5%, 66%, 72%, 66%, 73.5%, 69%, 81%, 69%, 82%, 63%, 79%, 59%, 77.5%,
        54%, 79%, 54%, 80.5%, 57%, 87%, 57%, 88%, 51%, 85%, 47%, 84%, 42%, 85.5%, 42%, 87%, 45%,
        92%, 45%, 92.5%, 39%, 100%, 37%, 100%, 100%, 0, 100%]}
    - fill: {material: granite, polygon: [0, 42%, 6%, 39%, 13%, 41%, 22%, 45%, 30%, 49%, 27%, 53%,
        20%, 50%, 12%, 47%, 6%, 46%, 0, 49%], over: stone}
    - fill: {material: basalt, polygon: [0, 60%, 8%, 57%, 16%, 59%, 20%, 64%, 26%, 87%, 34%, 96%,
        60%, 99%, 74%, 96%, 86%, 90%, 100%, 88%, 100%, 100%, 0, 100%], over: stone}
    - fill: {material: basalt, polygon: [76%, 62%, 88%, 60%, 100%, 61%, 100%, 64%, 88%, 63%, 76%,
        65%], over: stone}
    - fill: {material: granite, polygon: [72%, 72%, 88%, 70%, 100%, 71%, 100%, 75%, 88%, 73%, 72%,
        76%], over: stone}
    - fill: {mix: {gold_ore: 0.3}, line: [2%, 35%, 10%, 33%], width: 1.6%, over: stone}
    - fill: {material: silt, polygon: [34%, 93%, 46%, 92%, 53%, 87%, 56%, 80%, 65%, 80%, 68%, 87%,
        75%, 90%, 72%, 94%, 50%, 97%], over: water}
    # Lava, kept molten from below
    - fill: {material: lava, polygon: [0, 90%, 3%, 87%, 4%, 82%, 7%, 80%, 8%, 74%, 6.5%, 67%, 7.5%,
        67%, 10%, 74%, 10%, 80%, 13%, 83%, 16%, 84%, 18%, 88%, 15%, 92%, 11%, 94%, 6%, 92%, 0, 93%]}
    - fill: {mix: {hot_rock: 0.12}, rect: [0, 60%, 20%, 40%], over: lava}
    # The sand
    - fill: {material: sand, polygon: [7%, 20%, 10%, 15%, 14%, 16%, 19%, 22%, 24%, 30%, 28%, 39%,
        30.5%, 47%, 26%, 46%, 17%, 36%], over: empty}
    - fill: {mix: {sand: 0.5}, polygon: [30%, 46%, 31.5%, 47%, 33%, 62%, 33.5%, 84%, 30.5%, 84%,
        30.5%, 60%], over: [empty, water]}
    - fill: {material: sand, polygon: [21%, 82%, 26%, 84%, 32%, 81%, 37%, 89%, 42%, 95%, 32%, 94%,
        24%, 88%], over: water}
    - fill: {mix: {sand: 0.3}, rect: [12%, 0, 0.7%, 16%], over: empty}
    - fill: {material: sand_spout, rect: [12%, 0, 0.7%, 0.6%]}
    # A crack in the back of the cave takes the sand once the heap is high enough
    - fill: {material: basalt, polygon: [18%, 77%, 24%, 77.5%, 23%, 81%, 20%, 83%]}
    - fill: {material: void, rect: [18.5%, 76.6%, 5%, 0.8%]}
    # The river, and the cave that keeps the lake at its level
    - fill: {material: water, rect: [85%, 42.2%, 8%, 3%], over: empty}
    - fill: {material: water, rect: [78.5%, 54.2%, 10%, 3%], over: empty}
    - fill: {material: water, rect: [71.5%, 66.2%, 11%, 3%], over: empty}
    - fill: {material: stone, polygon: [88%, 39.2%, 89%, 37.5%, 94%, 36%, 94%, 39.2%]}
    - fill: {material: spring, rect: [89%, 39%, 3%, 0.6%]}
    - fill: {material: empty, rect: [77%, 76%, 11%, 2.4%]}
    - fill: {material: drain, rect: [80%, 78.4%, 8%, 0.6%]}
    - fill: {material: damp_soil, polygon: [90.5%, 38%, 91.5%, 35.5%, 96%, 34%, 100%, 33%, 100%,
        38%], over: empty}
    - fill: {material: grass, polygon: [89.5%, 38%, 91.3%, 34.4%, 96%, 32.7%, 100%, 31.7%, 100%,
        35%], over: empty}
    - fill: {material: wood, line: [97%, 35%, 97%, 25.2%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [97%, 7%, 99%, 15.3%, 98%, 15.3%, 100%, 22.1%, 98.6%,
        22.1%, 100.9%, 28.8%, 93.1%, 28.8%, 95.4%, 22.1%, 94%, 22.1%, 96%, 15.3%, 95%, 15.3%]}
    - fill: {material: wood, line: [92.8%, 37%, 92.8%, 30.5%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [92.8%, 20%, 93.9%, 24.8%, 93.4%, 24.8%, 94.6%, 28.7%,
        93.7%, 28.7%, 95%, 32.6%, 90.5%, 32.6%, 91.9%, 28.7%, 91%, 28.7%, 92.2%, 24.8%, 91.7%,
        24.8%]}
    - fill: {mix: {vine_shoot: 0.3}, line: [19.6%, 62%, 21.5%, 58%], width: 0.6%, over: empty}
    # A bar in the delta, where things are starting to grow
    - fill: {material: damp_soil, polygon: [54.5%, 82%, 56.5%, 77%, 60%, 75.5%, 64%, 76.5%, 66.5%,
        82%]}
    - fill: {material: wood, line: [61%, 77%, 61%, 61%], width: 2.2%, over: [empty, grass]}
    - fill: {material: wood, line: [61%, 67.2%, 64%, 60.5%], width: 1.2%}
    - fill: {material: wood, line: [61%, 65.5%, 58%, 60.5%], width: 1.2%}
    - fill: {mix: {leaf: 0.93}, circle: [61%, 56%, 5.2%], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [57.8%, 59.5%, 4%], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [64.5%, 59.2%, 4.2%], over: empty}
    - fill: {mix: {seed: 0.35}, rect: [56%, 74%, 10%, 0.6%], over: empty}
    - fill: {mix: {grass_seed: 0.6}, rect: [56.5%, 73%, 8%, 0.6%], over: empty}
    - fill: {material: wood, line: [2.5%, 30%, 2.5%, 23.2%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [2.5%, 12%, 3.7%, 17.1%, 3.1%, 17.1%, 4.4%, 21.3%, 3.5%,
        21.3%, 4.9%, 25.4%, 0.1%, 25.4%, 1.5%, 21.3%, 0.6%, 21.3%, 1.9%, 17.1%, 1.3%, 17.1%]}
    - fill: {mix: {kelp_shoot: 0.15}, rect: [45%, 86%, 6%, 0.6%], over: water}
    - fill: {mix: {fish: 0.008}, rect: [38%, 81%, 38%, 8%], over: water}
    - fill: {mix: {bird: 0.002}, rect: [40%, 15%, 35%, 14%], over: empty}
