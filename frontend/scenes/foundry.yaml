scene:
  about: Three furnaces smelt iron, bronze and glass, and cast an anvil, a bell and a vase.
  guide: |
    Feed the first furnace with more `iron_ore` and `coke`.
    Quench a casting with `water`.
  size: [320, 180]
  boundary: open_top
  steps:
    - fill: {material: brick, rect: [0, 95%, 100%, 5%]}
    # Iron ore and coke
    - fill: {material: brick, polygon: [7%, 8%, 29%, 8%, 31%, 34%, 28%, 52%, 21%, 62%, 15%, 62%,
        8%, 52%, 5%, 34%]}
    - fill: {material: wall, polygon: [8.5%, 8%, 27.5%, 8%, 29.3%, 34%, 26.6%, 51%, 20%, 62%, 16%,
        62%, 9.4%, 51%, 6.7%, 34%]}
    - fill: {material: empty, polygon: [9.5%, 8%, 26.5%, 8%, 28.3%, 34%, 25.6%, 50%, 18.7%, 60.5%,
        18.7%, 63%, 17.3%, 63%, 17.3%, 60.5%, 10.4%, 50%, 7.7%, 34%]}
    - fill: {mix: {iron_ore: 0.6, coke: 0.4}, rect: [7%, 27%, 22%, 19%], over: empty}
    - fill: {material: sieve, rect: [8%, 46%, 20%, 0.6%], over: empty}
    - fill: {material: furnace, line: [14%, 40%, 14%, 44%], width: 1%}
    - fill: {material: furnace, line: [22%, 40%, 22%, 44%], width: 1%}
    - fill: {material: furnace, line: [11%, 50%, 16%, 58%], width: 0.8%}
    - fill: {material: furnace, line: [25%, 50%, 20%, 58%], width: 0.8%}
    - fill: {material: wall, rect: [6%, 70%, 24%, 25%]}
    - fill: {material: empty, polygon: [8%, 70%, 28%, 70%, 26%, 75%, 21.5%, 78%, 21%, 85%, 25%,
        90%, 25%, 93%, 12%, 93%, 12%, 90%, 16%, 85%, 15.5%, 78%, 11%, 75%], temperature: 1500}
    # The ores of copper and tin, and charcoal
    - fill: {material: brick, polygon: [39%, 8%, 61%, 8%, 63%, 34%, 60%, 52%, 53%, 62%, 47%, 62%,
        40%, 52%, 37%, 34%]}
    - fill: {material: wall, polygon: [40.5%, 8%, 59.5%, 8%, 61.3%, 34%, 58.6%, 51%, 52%, 62%, 48%,
        62%, 41.4%, 51%, 38.7%, 34%]}
    - fill: {material: empty, polygon: [41.5%, 8%, 58.5%, 8%, 60.3%, 34%, 57.6%, 50%, 50.7%, 60.5%,
        50.7%, 63%, 49.3%, 63%, 49.3%, 60.5%, 42.4%, 50%, 39.7%, 34%]}
    - fill: {mix: {copper_ore: 0.5, tin_ore: 0.2, charcoal: 0.3}, rect: [39%, 28%, 22%, 18%],
        over: empty}
    - fill: {material: sieve, rect: [40%, 46%, 20%, 0.6%], over: empty}
    - fill: {material: furnace, line: [46%, 40%, 46%, 44%], width: 1%}
    - fill: {material: furnace, line: [54%, 40%, 54%, 44%], width: 1%}
    - fill: {material: furnace, line: [43%, 50%, 48%, 58%], width: 0.8%}
    - fill: {material: furnace, line: [57%, 50%, 52%, 58%], width: 0.8%}
    - fill: {material: wall, rect: [38%, 70%, 24%, 25%]}
    - fill: {material: empty, polygon: [47.5%, 70%, 52.5%, 70%, 54.5%, 74%, 55.5%, 84%, 58.5%, 93%,
        41.5%, 93%, 44.5%, 84%, 45.5%, 74%]}
    # Sand and soda
    - fill: {material: brick, polygon: [71%, 8%, 93%, 8%, 95%, 34%, 92%, 52%, 85%, 62%, 79%, 62%,
        72%, 52%, 69%, 34%]}
    - fill: {material: wall, polygon: [72.5%, 8%, 91.5%, 8%, 93.3%, 34%, 90.6%, 51%, 84%, 62%, 80%,
        62%, 73.4%, 51%, 70.7%, 34%]}
    - fill: {material: empty, polygon: [73.5%, 8%, 90.5%, 8%, 92.3%, 34%, 89.6%, 50%, 82.7%, 60.5%,
        82.7%, 63%, 81.3%, 63%, 81.3%, 60.5%, 74.4%, 50%, 71.7%, 34%]}
    - fill: {mix: {sand: 0.6, washing_soda: 0.4}, rect: [71%, 31%, 22%, 15%], over: empty}
    - fill: {material: sieve, rect: [72%, 46%, 20%, 0.6%], over: empty}
    - fill: {material: furnace, line: [78%, 40%, 78%, 44%], width: 1%}
    - fill: {material: furnace, line: [86%, 40%, 86%, 44%], width: 1%}
    - fill: {material: furnace, line: [75%, 50%, 80%, 58%], width: 0.8%}
    - fill: {material: furnace, line: [89%, 50%, 84%, 58%], width: 0.8%}
    - fill: {material: wall, rect: [70%, 70%, 24%, 25%]}
    - fill: {material: empty, polygon: [77%, 70%, 87%, 70%, 84.5%, 76%, 88.5%, 82%, 88.5%, 87%,
        85.5%, 93%, 78.5%, 93%, 75.5%, 87%, 75.5%, 82%, 79.5%, 76%]}
