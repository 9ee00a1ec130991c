scene:
  about: A mountainside slides into a lake, and throws a wave across it.
  guide: |
    `pour` more `sand` on the peak, and watch it leap from the crag.
    `push` the lake to raise a wave, or `pour` `lava` into the river.
  size: [320, 180]
  seed: 3
  boundary: open_top
  params:
    scenery: {sky: dawn, sun_x: 0.52, sun_y: 0.33, horizon: 0.75, hills: 0.45, clouds: 0.35, shade: 0.5,
      shafts: 0.25, haze: 0.6, reflection: 0.2, glints: 0.6, foam: 0.6, falls: 0.7}
  steps:
    # The lake, with the mountain on its left and the river's cliff on its right
    - fill: {material: water, rect: [0, 74%, 100%, 26%]}
    - fill: {material: stone, polygon: [0, 22%, 2%, 19%, 5%, 18%, 6.5%, 12%, 8%, 14%, 10%, 25%, 13%,
        36%, 17%, 46%, 21%, 52%, 25%, 55%, 27%, 55.5%, 26.5%, 58%, 23%, 61%, 20%, 66%, 19.5%, 73%,
        21%, 82%, 25%, 92%, 33%, 97%, 50%, 98%, 62%, 96%, 69%, 91%, 74%, 83%, 77%, 76%, 80%, 73%,
        84%, 72%, 87%, 66%, 86%, 58%, 88%, 54%, 86.5%, 48%, 84%, 44%, 83%, 41%, 89%, 40.5%, 94%,
        38.5%, 94.5%, 30%, 100%, 28%, 100%, 100%, 0, 100%]}
    - fill: {material: granite, polygon: [0, 42%, 6%, 39%, 14%, 42%, 21%, 53%, 27%, 56%, 24%, 59%,
        18%, 54%, 12%, 48%, 6%, 46%, 0, 49%], over: stone}
    - fill: {material: basalt, polygon: [0, 60%, 8%, 57%, 16%, 59%, 21%, 66%, 26%, 90%, 34%, 97%,
        60%, 99%, 74%, 94%, 86%, 88%, 100%, 86%, 100%, 100%, 0, 100%], over: stone}
    - fill: {material: basalt, polygon: [76%, 58%, 88%, 56%, 100%, 57%, 100%, 60%, 88%, 59%, 76%,
        61%], over: stone}
    - fill: {material: granite, polygon: [76%, 68%, 88%, 66%, 100%, 67%, 100%, 70%, 88%, 69%, 76%,
        71%], over: stone}
    - fill: {material: granite, polygon: [80%, 46%, 90%, 44%, 100%, 45%, 100%, 48%, 90%, 47%, 80%,
        49%], over: stone}
    - fill: {mix: {gold_ore: 0.3}, line: [2%, 33%, 9%, 31%], width: 1.6%, over: stone}
    # Lava, kept molten from below
    - fill: {material: lava, polygon: [0, 90%, 3%, 87%, 4%, 82%, 7%, 80%, 8%, 74%, 6.5%, 67%, 7.5%,
        67%, 10%, 74%, 10%, 80%, 13%, 83%, 15%, 84%, 17%, 88%, 15%, 92%, 11%, 94%, 6%, 92%, 0, 93%]}
    - fill: {mix: {hot_rock: 0.12}, rect: [0, 60%, 20%, 40%], over: lava}
    # The mountainside, which gives way in two slides
    - fill: {material: sandstone, polygon: [6.5%, 12%, 9%, 7%, 11.5%, 3%, 13.5%, 8%, 16.5%, 9%, 19%,
        16%, 22%, 20%, 23.5%, 29%, 26%, 36%, 26%, 46%, 27%, 55%, 22%, 53%, 15%, 45%, 9%, 26%], over:
        empty}
    - at: 40
      fill: {mix: {sand: 0.9, gravel: 0.1}, polygon: [13%, 6%, 30%, 6%, 30%, 56%, 23%, 56%, 19.5%,
        38%, 17.5%, 24%], over: sandstone, velocity: [2, 1.5]}
    - at: 170
      fill: {mix: {sand: 0.9, gravel: 0.1}, rect: [0, 0, 30%, 56%], over: sandstone, velocity: [1.5,
        1.5]}
    - at: 200
      fill: {material: sand_spout, rect: [9%, 0, 0.4%, 0.6%]}
    # A crack in the back of the cave takes the sand once the heap is high enough
    - fill: {material: basalt, polygon: [19%, 71%, 25%, 71.5%, 24%, 75%, 20%, 77%]}
    - fill: {material: void, rect: [19.8%, 70.6%, 4.7%, 0.8%]}
    # The river, and the cave that keeps the lake at its level
    - fill: {material: water, rect: [84%, 38%, 11%, 3%], over: empty}
    - fill: {material: stone, polygon: [85.6%, 30.4%, 87%, 28.2%, 95%, 27%, 95%, 30.4%]}
    - fill: {material: spring, rect: [86.4%, 30%, 7.6%, 0.6%]}
    - fill: {material: empty, polygon: [76%, 74%, 80%, 69%, 88%, 68%, 96%, 70.5%, 98%, 74%], over:
        [stone, granite]}
    - fill: {material: drain, rect: [80%, 74%, 18%, 1.2%]}
    - fill: {material: damp_soil, polygon: [88%, 29%, 91%, 26.5%, 96%, 25%, 100%, 24%, 100%, 29%],
        over: empty}
    - fill: {material: grass, polygon: [86.6%, 28.6%, 90.8%, 25.4%, 96%, 23.7%, 100%, 22.7%, 100%,
        26%], over: empty}
    - fill: {material: wood, line: [97.3%, 26%, 97.3%, 19.9%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [97.3%, 2%, 99%, 8.8%, 98.2%, 8.8%, 100%, 14.6%, 98.7%,
        14.6%, 100.8%, 19.9%, 93.8%, 19.9%, 95.9%, 14.6%, 94.6%, 14.6%, 96.4%, 8.8%, 95.6%, 8.8%]}
    - fill: {material: wood, line: [93.4%, 28%, 93.4%, 23.7%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [93.4%, 12%, 94.5%, 16.4%, 94%, 16.4%, 95.1%, 20.2%, 94.3%,
        20.2%, 95.7%, 23.7%, 91.2%, 23.7%, 92.5%, 20.2%, 91.7%, 20.2%, 92.8%, 16.4%, 92.3%, 16.4%]}
    - fill: {material: wood, line: [2.5%, 22%, 2.5%, 17.3%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [2.5%, 4%, 3.8%, 9%, 3.1%, 9%, 4.5%, 13.3%, 3.5%, 13.3%,
        5%, 17.3%, -0%, 17.3%, 1.5%, 13.3%, 0.5%, 13.3%, 1.9%, 9%, 1.2%, 9%]}
    - fill: {mix: {vine_shoot: 0.3}, line: [21%, 66%, 23.5%, 62%], width: 0.6%, over: empty}
    - fill: {mix: {kelp_shoot: 0.15}, rect: [54%, 92%, 7%, 0.6%], over: water}
    - fill: {mix: {fish: 0.006}, rect: [48%, 78%, 24%, 10%], over: water}
    - fill: {mix: {bird: 0.002}, rect: [40%, 15%, 35%, 14%], over: empty}
