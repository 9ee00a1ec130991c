scene:
  about: Fuses burn down to the charges under a clock tower and a water tower.
  guide: |
    Wait for the fuse. With `bodies.loose` on, whatever is cut from its support falls as a rigid body.
    Take `blast` and click on what is left. Strength 10 breaks wood, 15 brick, and 31 iron.
    `dig` through a fallen storey, or drag the crates about with `grab` and throw them.
    Switch `bodies.loose` off and reset the scene: the water tower now hangs where it stood.
  size: [320, 180]
  boundary: open_top
  params:
    bodies.loose: true
    scenery: {sky: day, sun_x: 0.85, sun_y: 0.16, horizon: 0.92, hills: 0.38, clouds: 0.35, shadows: 0.3,
      shade: 0.3, haze: 0.7}
  steps:
    - fill: {material: granite, rect: [0, 94%, 100%, 6%]}
    - fill: {material: sand, rect: [0, 88%, 100%, 6%]}
    - fill: {material: concrete, rect: [17%, 86%, 19%, 8.4%]}
    # The tower: three piers, and then storeys that stand on each other
    - fill: {material: brick, rect: [20%, 74%, 2%, 12.4%]}
    - fill: {material: brick, rect: [25.6%, 74%, 1.6%, 12.4%]}
    - fill: {material: brick, rect: [31%, 74%, 2%, 12.4%]}
    - fill: {material: concrete, rect: [19%, 72%, 15%, 2%]}
    - fill: {material: brick, rect: [20%, 59%, 13%, 13%]}
    - fill: {material: glass, rect: [22%, 62%, 3%, 7%]}
    - fill: {material: glass, rect: [28%, 62%, 3%, 7%]}
    - fill: {material: concrete, rect: [19.4%, 57%, 14.2%, 2%]}
    - body: {rect: [19%, 57%, 15%, 17%]}
    - fill: {material: brick, rect: [20%, 44%, 13%, 13%]}
    - fill: {material: glass, rect: [22%, 47%, 3%, 7%]}
    - fill: {material: glass, rect: [28%, 47%, 3%, 7%]}
    - fill: {material: concrete, rect: [19.4%, 42%, 14.2%, 2%]}
    - body: {rect: [19%, 42%, 15%, 15%]}
    - fill: {material: brick, rect: [21%, 29%, 11%, 13%]}
    - fill: {material: glass, rect: [25%, 32%, 3%, 7%]}
    - fill: {material: concrete, rect: [20.4%, 27%, 12.2%, 2%]}
    - body: {rect: [19%, 27%, 15%, 15%]}
    - fill: {material: marble, rect: [23%, 16%, 7%, 11%]}
    - fill: {material: gold, circle: [26.5%, 21.5%, 2.6%]}
    - body: {rect: [19%, 16%, 15%, 11%]}
    - body: {material: copper, polygon: [22%, 16%, 26.5%, 3%, 31%, 16%]}
    # The charges, and their fuse
    - fill: {material: tnt, rect: [29%, 82%, 2%, 4%]}
    - fill: {material: tnt, rect: [27.2%, 83.6%, 1%, 2.4%]}
    - fill: {material: fuse, rect: [31%, 85.4%, 6%, 0.6%]}
    - fill: {material: fuse, rect: [36%, 81%, 0.4%, 5%]}
    - fill: {material: fuse, rect: [36%, 81%, 0.4%, 1%], temperature: 600}
    # The yard
    - body: {material: wood, rect: [45%, 82%, 3.4%, 6%]}
    - body: {material: wood, rect: [49%, 82%, 3.4%, 6%]}
    - body: {material: wood, rect: [53%, 82%, 3.4%, 6%]}
    - body: {material: wood, rect: [47%, 76%, 3.4%, 6%]}
    - body: {material: wood, rect: [51%, 76%, 3.4%, 6%]}
    - body: {material: rubber, circle: [50.6%, 73%, 2.6%]}
    - fill: {material: gravel, polygon: [58%, 88%, 63%, 81%, 68%, 88%]}
    # The water tower
    - fill: {material: concrete, rect: [74%, 87%, 16%, 7.4%]}
    - fill: {material: wood, rect: [76%, 56%, 1%, 31%]}
    - fill: {material: wood, rect: [87%, 56%, 1%, 31%]}
    - fill: {material: wood, line: [76.5%, 85%, 87%, 59%], width: 1.2%}
    - fill: {material: wood, line: [87%, 85%, 76.5%, 59%], width: 1.2%}
    - fill: {material: aluminium, rect: [74.5%, 38%, 15%, 18%]}
    - fill: {material: empty, rect: [75.5%, 38%, 13%, 16%]}
    - fill: {material: water, rect: [75.5%, 42%, 13%, 12%]}
    - fill: {material: tnt, rect: [83.6%, 82.6%, 2.8%, 4.4%], over: empty}
    - fill: {material: tnt, rect: [77%, 86%, 1.6%, 1%], over: empty}
    - fill: {material: fuse, rect: [85.6%, 87%, 0.4%, 6%]}
    - fill: {material: fuse, rect: [85.6%, 92.6%, 13%, 0.6%]}
    - fill: {material: fuse, rect: [98.4%, 84%, 0.4%, 9%]}
    - fill: {material: fuse, rect: [98.4%, 84%, 0.4%, 1%], temperature: 600}
