materials:
  inflow: {extends: spring, about: Keeps a lake at its level., emits: {material: water, direction: down}}
scene:
  about: A hill lake drives a fountain through a buried pipe, with no pump.
  guide: |
    The jet rises most of the way to the level of the lake. Press V until it shows the pressure.
    `dig` a hole in the pipe for a second jet, or `pour` `sand` on this one.
  size: [320, 180]
  boundary: open_top
  params:
    scenery: {sky: dusk, sun_x: 0.82, sun_y: 0.52, horizon: 0.8, hills: 0.35, clouds: 0.35, shade: 0.4,
      shafts: 0.2, haze: 0.4, reflection: 0.2, glints: 0.7, foam: 0.8, falls: 0.7}
  steps:
    # The hill and its lake
    - fill: {material: stone, polygon: [0, 19%, 2%, 21%, 22%, 21%, 24%, 19%, 27%, 21%, 29%, 31%,
        30%, 45%, 33%, 62%, 37%, 74%, 42%, 79%, 100%, 79%, 100%, 100%, 0, 100%]}
    - fill: {material: granite, polygon: [0, 46%, 14%, 44%, 31%, 48%, 32%, 54%, 14%, 50%, 0, 52%],
        over: stone}
    - fill: {material: basalt, polygon: [0, 68%, 18%, 66%, 36%, 76%, 46%, 88%, 100%, 90%, 100%,
        100%, 0, 100%], over: stone}
    - fill: {material: empty, polygon: [0, 18%, 23%, 18%, 22.5%, 23%, 20%, 32%, 15%, 39%, 9%, 39%,
        3%, 33%, 0, 26%]}
    - fill: {material: water, rect: [0, 22.4%, 23%, 17%], over: empty}
    - fill: {material: grass, polygon: [23.4%, 19.5%, 24%, 17.8%, 27.4%, 19.8%, 28.6%, 27%, 26%,
        22%], over: empty}
    - fill: {material: wood, line: [25.3%, 20.5%, 25.3%, 15.8%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [25.3%, 2.5%, 26.6%, 7.5%, 25.9%, 7.5%, 27.3%, 11.8%,
        26.3%, 11.8%, 27.9%, 15.8%, 22.8%, 15.8%, 24.3%, 11.8%, 23.3%, 11.8%, 24.7%, 7.5%, 24%,
        7.5%]}
    # The pipe is wide, so that the head is spent at the nozzle
    - fill: {material: copper, line: [12%, 38%, 12%, 80%], width: 8.5%, over: [stone, granite,
        basalt]}
    - fill: {material: copper, line: [12%, 80%, 14%, 88%], width: 8.5%, over: [stone, granite,
        basalt]}
    - fill: {material: copper, line: [14%, 88%, 19%, 93%], width: 8.5%, over: [stone, granite,
        basalt]}
    - fill: {material: copper, line: [19%, 93%, 58%, 93%], width: 8.5%, over: [stone, granite,
        basalt]}
    - fill: {material: copper, line: [58%, 93%, 61%, 91%], width: 8.5%, over: [stone, granite,
        basalt]}
    - fill: {material: copper, line: [61%, 91%, 62.5%, 86%], width: 8.5%, over: [stone, granite,
        basalt]}
    - fill: {material: water, line: [12%, 38%, 12%, 80%], width: 6%}
    - fill: {material: water, line: [12%, 80%, 14%, 88%], width: 6%}
    - fill: {material: water, line: [14%, 88%, 19%, 93%], width: 6%}
    - fill: {material: water, line: [19%, 93%, 58%, 93%], width: 6%}
    - fill: {material: water, line: [58%, 93%, 61%, 91%], width: 6%}
    - fill: {material: water, line: [61%, 91%, 62.5%, 86%], width: 6%}
    # The basin, whose gutters take what runs over
    - fill: {material: marble, polygon: [40%, 70%, 42%, 70%, 43%, 80%, 82%, 80%, 83%, 70%, 85%, 70%,
        84%, 84%, 41%, 84%]}
    - fill: {material: marble, polygon: [58%, 83%, 59.6%, 76%, 60.2%, 69.5%, 61.3%, 68%, 63.7%, 68%,
        64.8%, 69.5%, 65.4%, 76%, 67%, 83%]}
    - fill: {material: water, polygon: [60.6%, 88%, 60.9%, 76%, 61.2%, 70%, 62.2%, 68.7%, 62.2%,
        68%, 62.9%, 68%, 62.9%, 68.7%, 63.8%, 70%, 64.1%, 76%, 64.4%, 88%]}
    - fill: {material: empty, rect: [43.4%, 78%, 38.2%, 2%], over: stone}
    - fill: {material: water, rect: [42.4%, 75%, 40.2%, 5%], over: empty}
    - fill: {material: grass, rect: [84%, 78%, 16%, 1.2%]}
    - fill: {material: drain, rect: [36.6%, 73.6%, 3.8%, 1.2%]}
    - fill: {material: drain, rect: [84.4%, 78%, 4%, 1.2%]}
    - fill: {material: drain, rect: [42.4%, 74.4%, 6%, 0.7%]}
    - fill: {material: drain, rect: [76.6%, 74.4%, 6%, 0.7%]}
    - fill: {material: wood, line: [93%, 79%, 93%, 62%], width: 2.2%, over: [empty, grass]}
    - fill: {material: wood, line: [93%, 68%, 96%, 61.5%], width: 1.2%}
    - fill: {material: wood, line: [93%, 66.5%, 90%, 61.5%], width: 1.2%}
    - fill: {mix: {leaf: 0.93}, circle: [93%, 57%, 5.2%], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [89.8%, 60.5%, 4%], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [96.5%, 60.2%, 4.2%], over: empty}
    - fill: {mix: {bird: 0.002}, rect: [36%, 8%, 55%, 12%], over: empty}
    - fill: {material: inflow, rect: [0, 22.4%, 20%, 0.6%], over: [empty, water]}
