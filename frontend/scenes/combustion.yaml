scene:
  about: A fuse lights a bonfire, and the fire finds a cabin, oil and gunpowder.
  guide: |
    Light something early with `fire`.
    `pour` `water` on the flames, or draw a `line` of `wall` as a firebreak.
  size: [320, 180]
  boundary: open_top
  steps:
    - fill: {material: stone, rect: [0, 94%, 100%, 6%]}
    - fill: {material: soil, rect: [0, 90%, 100%, 4%]}
    - fill: {material: grass, rect: [0, 88.6%, 100%, 1.4%]}
    # The bonfire
    - fill: {material: straw, polygon: [7%, 90%, 13%, 76%, 19%, 90%]}
    - fill: {material: wood, line: [5%, 89%, 15%, 66%], width: 2.2%}
    - fill: {material: wood, line: [21%, 89%, 11%, 66%], width: 2.2%}
    - fill: {material: wood, line: [9%, 89%, 13%, 68%], width: 1.8%}
    - fill: {material: wood, line: [17%, 89%, 13%, 68%], width: 1.8%}
    - fill: {material: fire, circle: [13%, 85%, 3.5%]}
    - fill: {material: ember, circle: [13%, 88%, 2%]}
    - fill: {material: wood, line: [28%, 90%, 28%, 63.8%], width: 3.8%, over: [empty, grass]}
    - fill: {material: wood, line: [28%, 74.3%, 33%, 63%], width: 2.1%}
    - fill: {material: wood, line: [28%, 71.4%, 23%, 63%], width: 2.1%}
    - fill: {mix: {leaf: 0.93}, circle: [28%, 55.4%, 8.8%], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [22.5%, 61.3%, 6.7%], over: empty}
    - fill: {mix: {leaf: 0.93}, circle: [33.9%, 60.9%, 7.1%], over: empty}
    # The cabin, with oil in its loft and gunpowder in its cellar
    - fill: {material: wood, rect: [40%, 58%, 26%, 32%]}
    - fill: {material: empty, rect: [42%, 61%, 22%, 26%]}
    - fill: {material: wood, polygon: [37%, 59%, 53%, 34%, 69%, 59%]}
    - fill: {material: empty, polygon: [43%, 56%, 53%, 40%, 63%, 56%]}
    - fill: {material: oil, polygon: [43%, 56%, 46.5%, 50.5%, 59.5%, 50.5%, 63%, 56%]}
    - fill: {material: wood, rect: [42%, 72%, 14%, 2%]}
    - fill: {material: gunpowder, polygon: [52%, 87%, 58%, 77%, 64%, 87%]}
    - fill: {material: firework, polygon: [44%, 72%, 48%, 66%, 52%, 72%]}
    - fill: {material: fuse, line: [18%, 88%, 40%, 88%], width: 0.7%}
    # A pond, which the fire cannot cross
    - fill: {material: stone, rect: [72%, 88%, 16%, 8%]}
    - fill: {material: water, polygon: [73%, 88%, 87%, 88%, 85%, 95%, 75%, 95%]}
    - fill: {material: wood, line: [94%, 91%, 94%, 77%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [94%, 49%, 97%, 61.8%, 95.5%, 61.8%, 98.7%, 72.2%, 96.5%,
        72.2%, 100%, 82.6%, 88%, 82.6%, 91.5%, 72.2%, 89.3%, 72.2%, 92.5%, 61.8%, 91%, 61.8%]}
