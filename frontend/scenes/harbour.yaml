scene:
  about: Boats, crates and a buoy ride in a harbour, each as deep as its weight takes it.
  guide: |
    Take `grab`, and load crates from the quay into the barge. It sits lower with each.
    Throw in the steel weight, and it sinks; wood and ice float.
    `pour` `sand` or `water` into a boat until it founders, or `dig` a hole in its hull.
  size: [320, 180]
  boundary: open_top
  params:
    scenery: {sky: dusk, sun_x: 0.5, sun_y: 0.46, horizon: 0.645, hills: 0.26, clouds: 0.42, wind: 0.3,
      shade: 0.5, shafts: 0.2, reflection: 0.9, glints: 0.8, foam: 0.7, falls: 0.7}
  steps:
    - fill: {material: water, rect: [0, 64%, 100%, 36%]}
    - fill: {material: sand, polygon: [20%, 90%, 45%, 94%, 70%, 96%, 92%, 91%, 92%, 100%, 20%, 100%]}
    # The quay, and the breakwater with its lighthouse
    - fill: {material: stone, polygon: [0, 57%, 22%, 57%, 23%, 100%, 0, 100%]}
    - fill: {material: granite, rect: [0, 56%, 22.6%, 2%]}
    - fill: {material: basalt, polygon: [91%, 58%, 100%, 56%, 100%, 100%, 84%, 100%, 88%, 76%]}
    - fill: {material: marble, polygon: [93%, 58%, 94%, 28%, 97%, 28%, 98%, 58%]}
    - fill: {material: brick, rect: [92%, 34%, 7%, 6%], over: marble}
    - fill: {material: brick, rect: [92%, 46%, 7%, 6%], over: marble}
    - fill: {material: steel, rect: [93.2%, 27%, 4.6%, 1.2%]}
    - fill: {material: gold, rect: [94.4%, 23%, 2.2%, 4%]}
    - fill: {material: brick, polygon: [93.4%, 23.2%, 95.5%, 18%, 97.6%, 23.2%]}
    - fill: {material: brick, rect: [0, 38%, 8%, 18%]}
    - fill: {material: basalt, polygon: [0, 38%, 0, 30%, 3%, 30%, 9.5%, 38%]}
    - fill: {material: wood, rect: [4%, 47%, 2.4%, 9%]}
    - fill: {material: glass, rect: [1%, 41%, 2%, 4%]}
    # Cargo
    - body: {material: wood, rect: [10%, 51%, 3%, 5%]}
    - body: {material: wood, rect: [13.6%, 51%, 3%, 5%]}
    - body: {material: wood, rect: [11.8%, 46%, 3%, 5%]}
    - body: {material: steel, polygon: [18%, 56%, 18.8%, 51%, 20.4%, 51%, 21.2%, 56%]}
    # The barge
    - fill: {material: wood, polygon: [26%, 57%, 48%, 57%, 46%, 68%, 28%, 68%]}
    - fill: {material: empty, polygon: [27.2%, 57%, 46.8%, 57%, 45.2%, 66%, 28.8%, 66%]}
    - body: {rect: [25%, 55%, 24%, 15%]}
    - body: {material: brick, rect: [35.4%, 61%, 3%, 5%]}
    # The sloop, with lead in its keel
    - fill: {material: wood, polygon: [56%, 59%, 77%, 58%, 73%, 69%, 58.5%, 69%]}
    - fill: {material: empty, polygon: [57.6%, 61%, 74.6%, 60.4%, 72.2%, 67%, 59.4%, 67%]}
    - fill: {material: lead, rect: [63.6%, 69%, 3.4%, 2%]}
    - fill: {material: wood, rect: [65.4%, 27%, 0.7%, 40%]}
    - fill: {material: canvas, polygon: [65.5%, 28%, 65.5%, 55%, 58.5%, 55%]}
    - fill: {material: canvas, polygon: [66%, 32%, 73%, 55%, 66%, 55%]}
    - body: {rect: [55%, 25%, 23%, 47%]}
    # Afloat
    - body: {material: cork, circle: [82%, 62%, 2.6%]}
    - body: {material: wood, rect: [50%, 30%, 3%, 5%], spin: 4}
    - fill: {mix: {fish: 0.004}, rect: [26%, 76%, 56%, 12%], over: water}
