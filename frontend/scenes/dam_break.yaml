scene:
  about: A dam gives way, and its lake runs down the valley and sloshes back.
  guide: |
    Wait a second for the dam to go. V steps through the views, velocity and pressure among them.
    Start again, and `pour` a `wall` in its way, or `dig` a hole low in the dam for a jet.
  size: [320, 180]
  seed: 2
  boundary: open_top
  params:
    scenery: {sky: day, sun_x: 0.66, sun_y: 0.2, horizon: 0.82, hills: 0.6, clouds: 0.35, shade: 0.5,
      shafts: 0.15, haze: 0.4, reflection: 0.15, glints: 0.6, foam: 0.8, falls: 0.7}
  steps:
    - fill: {material: water, rect: [0, 36%, 33%, 64%]}
    # The valley, with a knoll in it and a cliff at its end
    - fill: {material: stone, polygon: [0, 27%, 3%, 28%, 5.5%, 33%, 7%, 48%, 9%, 66%, 13%, 80%, 20%,
        86%, 34%, 88%, 52%, 89%, 61%, 89%, 65%, 86%, 68%, 81%, 70.5%, 80%, 72%, 85%, 75%, 90%, 84%,
        90%, 88%, 86%, 90.5%, 76%, 91%, 62%, 89.5%, 52%, 88%, 47%, 89%, 44%, 94%, 42%, 100%, 41%,
        100%, 100%, 0, 100%]}
    - fill: {material: basalt, polygon: [0, 72%, 10%, 76%, 22%, 92%, 50%, 95%, 78%, 95%, 90%, 88%,
        100%, 80%, 100%, 100%, 0, 100%], over: stone}
    - fill: {material: granite, polygon: [86%, 57%, 94%, 55%, 100%, 56%, 100%, 60%, 94%, 59%, 86%,
        62%], over: stone}
    - fill: {material: granite, polygon: [0, 46%, 9%, 49%, 9%, 54%, 0, 51%], over: stone}
    - fill: {material: grass, polygon: [88.3%, 45%, 89%, 42.7%, 94%, 40.7%, 100%, 39.7%, 100%, 43%],
        over: empty}
    - fill: {material: grass, polygon: [0, 25.7%, 3.2%, 26.7%, 5.4%, 32%, 0, 30%], over: empty}
    - fill: {material: wood, line: [97%, 42%, 97%, 35.3%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [97%, 15%, 99%, 22.7%, 98%, 22.7%, 100%, 29.2%, 98.6%,
        29.2%, 100.9%, 35.3%, 93.1%, 35.3%, 95.4%, 29.2%, 94%, 29.2%, 96%, 22.7%, 95%, 22.7%]}
    - fill: {material: wood, line: [92.4%, 44%, 92.4%, 39.3%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [92.4%, 26%, 93.7%, 31%, 93%, 31%, 94.4%, 35.3%, 93.4%,
        35.3%, 95%, 39.3%, 89.9%, 39.3%, 91.4%, 35.3%, 90.4%, 35.3%, 91.8%, 31%, 91.1%, 31%]}
    - fill: {material: wood, line: [2.2%, 28%, 2.2%, 23%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [2.2%, 9%, 3.5%, 14.3%, 2.9%, 14.3%, 4.3%, 18.8%, 3.3%,
        18.8%, 4.9%, 23%, -0.5%, 23%, 1.1%, 18.8%, 0.1%, 18.8%, 1.5%, 14.3%, 0.9%, 14.3%]}
    # The dam, and what is left of it
    - fill: {material: marble, polygon: [31.5%, 32%, 35%, 32%, 35.6%, 48%, 37.6%, 68%, 41.5%, 89%,
        31.5%, 89%], over: [empty, water]}
    - fill: {material: brick, rect: [31%, 30.5%, 4.5%, 2%]}
    - at: 60
      fill: {mix: {water: 0.3, gravel: 0.3, empty: 0.4}, rect: [30%, 30%, 13%, 60%], over: [marble,
        brick]}
    # Timber for the flood to carry
    - body: {material: wood, rect: [51%, 83.8%, 3%, 5%]}
    - body: {material: wood, rect: [54.6%, 83.8%, 3%, 5%]}
    - body: {material: wood, rect: [52.8%, 78.6%, 3%, 5%]}
    - body: {material: wood, rect: [78%, 87.2%, 6%, 2.6%]}
    - fill: {mix: {fish: 0.004}, rect: [10%, 45%, 20%, 30%], over: water}
    - fill: {mix: {bird: 0.002}, rect: [40%, 10%, 40%, 14%], over: empty}
