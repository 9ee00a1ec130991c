materials:
  lamplight:
    about: A lit window. It is bright, and not hot.
    category: sources
    color: ["#ffc45a", "#ffb648"]
    glow: 0.9
    flicker: 0.04
    grain: 0.15
  whitewash: {extends: brick, about: Painted brick., color: ["#e4e0d6", "#d8d4ca"]}
  slate: {extends: stone, about: Roofing stone., color: ["#4c5468", "#444c5e"]}
  brook:
    extends: spring
    about: A stream that never runs dry.
    color: ["#5a9ad0", "#8cc0e8", "#4a88c0"]
    flicker: 0.2
    emits: {material: water, direction: down, chance: 0.8}

scene:
  about: A lighthouse, a cottage and a waterfall on a night of rain and lightning.
  guide: |
    Pour `oil` on the sea and light it with `fire`. The flames light the cliffs, and show in the water.
    The streaks of rain are only drawn. Turn `scenery.rain` down, and what still falls is real water.
    Try another `scenery.sky`, or some `scenery.snow` or `scenery.fireflies`.
    Choose a `scenery.palette` to keep the whole picture to a few inks.
  size: [320, 180]
  seed: 11
  boundary: open_top
  params:
    scenery: {sky: storm, horizon: 0.73, hills: 0.36, clouds: 0.8, wind: -0.45, lightning: 1,
      rain: 0.6, fog: 0.4, fog_height: 0.45, shade: 0.7, firelight: 1.3, haze: 0.5,
      reflection: 0.8, glints: 0.4, foam: 0.8, falls: 0.9}
  steps:
    - fill: {material: water, rect: [0, 72%, 100%, 28%]}
    # The cliff on the left, and the headland on the right
    - fill: {material: stone, polygon: [0, 37%, 9%, 36%, 12%, 39%, 14%, 41%, 21%, 41%, 22.5%, 42%,
        21.5%, 46%, 18.5%, 50%, 17.5%, 57%, 19%, 63%, 18%, 69%, 20%, 76%, 19%, 84%, 23%, 93%, 30%, 98%,
        50%, 99%, 70%, 98%, 84%, 95%, 88%, 86%, 85%, 78%, 80%, 73%, 74%, 71%, 64%, 71%, 62%, 69%,
        64%, 66%, 76%, 65%, 79%, 61%, 82%, 56%, 92%, 55%, 100%, 52%, 100%, 100%, 0, 100%]}
    - fill: {material: basalt, polygon: [0, 52%, 10%, 50%, 20%, 53%, 20%, 57%, 9%, 55%, 0, 58%],
        over: stone}
    - fill: {material: granite, polygon: [0, 64%, 12%, 62%, 20%, 66%, 20%, 69%, 10%, 66%, 0, 69%],
        over: stone}
    - fill: {material: basalt, polygon: [76%, 66%, 88%, 62%, 100%, 62%, 100%, 66%, 88%, 67%, 78%, 70%],
        over: stone}
    - fill: {material: basalt, polygon: [62%, 70%, 82%, 71%, 90%, 80%, 87%, 92%, 84%, 80%, 77%, 75%,
        66%, 74%]}
    - fill: {material: basalt, polygon: [41%, 73%, 42.5%, 68.5%, 44%, 67.5%, 46%, 69%, 47.5%, 73%,
        45%, 75%]}
    - fill: {material: grass, polygon: [0, 35.5%, 9%, 34.5%, 12%, 38%, 9%, 37%, 0, 38%]}
    - fill: {material: grass, polygon: [92%, 54%, 100%, 50.5%, 100%, 53%, 92%, 56%]}
    # Firs
    - fill: {material: wood, line: [3%, 36%, 3%, 28%], width: 0.8%}
    - fill: {material: needles, polygon: [3%, 11%, 4.6%, 18%, 3.8%, 18%, 5.6%, 25%, 4.4%, 25%, 6.4%, 32%,
        -0.4%, 32%, 1.6%, 25%, 0.4%, 25%, 2.2%, 18%, 1.4%, 18%]}
    - fill: {material: wood, line: [8%, 36%, 8%, 30%], width: 0.8%}
    - fill: {material: needles, polygon: [8%, 19%, 9.2%, 24%, 8.6%, 24%, 9.9%, 28.5%, 9%, 28.5%, 10.5%,
        33%, 5.5%, 33%, 7%, 28.5%, 6.1%, 28.5%, 7.4%, 24%, 6.8%, 24%]}
    # The waterfall, and a step that keeps the sea at its level
    - fill: {material: brook, rect: [13.8%, 40%, 8.6%, 1.2%]}
    - fill: {material: brook, rect: [22.2%, 40.6%, 1.9%, 1.2%]}
    - {every: 3, fill: {material: empty, rect: [28%, 71.3%, 36%, 0.6%], over: water}}
    # The cottage
    - fill: {material: whitewash, rect: [66%, 57%, 9.5%, 9%]}
    - fill: {material: brick, rect: [72.8%, 47.5%, 1.3%, 6%]}
    - fill: {material: slate, polygon: [64.8%, 57.8%, 67.5%, 50.5%, 74%, 50.5%, 76.7%, 57.8%]}
    - fill: {material: wood, rect: [70%, 60%, 1.6%, 6%]}
    - fill: {material: slate, rect: [66.9%, 58.9%, 2.2%, 4.2%]}
    - fill: {material: slate, rect: [72.5%, 58.9%, 2.2%, 4.2%]}
    - fill: {material: lamplight, rect: [67.2%, 59.5%, 1.6%, 3%]}
    - fill: {material: lamplight, rect: [72.8%, 59.5%, 1.6%, 3%]}
    - fill: {material: fumarole, rect: [73.1%, 47.4%, 0.6%, 0.6%]}
    - fill: {material: drain, rect: [75.5%, 64.6%, 1%, 1.2%]}
    # The jetty and its lantern
    - fill: {material: wood, rect: [52%, 67.5%, 11.5%, 1.2%], over: empty}
    - fill: {material: empty, rect: [55%, 67.5%, 0.4%, 1.2%]}
    - fill: {material: empty, rect: [60.5%, 67.5%, 0.4%, 1.2%]}
    - fill: {material: wood, rect: [53%, 60%, 0.4%, 11.5%]}
    - fill: {material: wood, rect: [57.5%, 68%, 0.6%, 3.5%]}
    - fill: {material: lamplight, rect: [52.6%, 57.8%, 1%, 2.3%]}
    - fill: {material: slate, rect: [52.3%, 57.2%, 1.6%, 0.6%]}
    # The lighthouse
    - fill: {material: whitewash, polygon: [83.6%, 56%, 84.8%, 28%, 89.2%, 28%, 90.4%, 56%]}
    - fill: {material: brick, rect: [83%, 34%, 8%, 5%], over: whitewash}
    - fill: {material: brick, rect: [83%, 45%, 8%, 5%], over: whitewash}
    - fill: {material: slate, rect: [86.3%, 40%, 1.6%, 3.9%]}
    - fill: {material: lamplight, rect: [86.6%, 40.5%, 1%, 2.8%]}
    - fill: {material: wall, rect: [83.7%, 26.8%, 6.6%, 1.7%]}
    - fill: {material: wall, polygon: [83.4%, 19%, 87%, 13.5%, 90.6%, 19%]}
    - fill: {material: wall, rect: [84.7%, 19%, 0.35%, 8%]}
    - fill: {material: wall, rect: [89%, 19%, 0.35%, 8%]}
    - fill: {material: lamplight, rect: [85%, 19%, 4%, 7.8%], over: empty}
    - fill: {material: slate, rect: [86.9%, 19%, 0.35%, 8%]}
    # A brazier on the rock
    - fill: {material: brick, polygon: [42.6%, 63.5%, 45.6%, 63.5%, 44.6%, 66%, 44.6%, 68.5%, 43.6%, 68.5%,
        43.6%, 66%]}
    - fill: {material: torch, rect: [43.1%, 62.8%, 2.2%, 1.1%]}
    # Rain that is matter. It runs off the roofs and into the sea.
    - {every: 2, fill: {mix: {water: 0.002}, rect: [0, 0, 82%, 0.6%]}}
