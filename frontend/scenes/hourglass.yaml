scene:
  about: Sand runs through a narrow neck and piles up below.
  guide: |
    Let the `sand` run, and note the slope of the pile in the lower bulb.
    Guess what weaker gravity will do to that slope.
    Set `motion.gravity` to 0.2 and reset the scene. The sand runs slowly, and lies a little steeper.
    Set `motion.gravity` to 2 and reset again. It runs fast, yet the pile is much as it was at 1.
    So it is with real sand: a heavier grain is pulled harder down the slope, but also grips harder.
  size: [320, 180]
  steps:
    - fill: {material: glass, polygon: [37%, 6%, 63%, 6%, 64%, 12%, 63.5%, 19%, 61%, 27%, 56.5%,
        37%, 51.4%, 47.5%, 51.4%, 50.5%, 58%, 57%, 65%, 66%, 69.5%, 76%, 71%, 86%, 70%, 94%, 30%,
        94%, 29%, 86%, 30.5%, 76%, 35%, 66%, 42%, 57%, 48.6%, 50.5%, 48.6%, 47.5%, 43.5%, 37%, 39%,
        27%, 36.5%, 19%, 36%, 12%]}
    - fill: {material: empty, polygon: [38%, 7.5%, 62%, 7.5%, 62.9%, 12%, 62.4%, 18.5%, 60%, 26.3%,
        55.5%, 36%, 50%, 47.5%, 44.5%, 36%, 40%, 26.3%, 37.6%, 18.5%, 37.1%, 12%]}
    - fill: {material: empty, polygon: [50%, 50.5%, 57.3%, 58.4%, 64.2%, 67%, 68.5%, 76.6%, 69.9%,
        86%, 69%, 92.5%, 31%, 92.5%, 30.1%, 86%, 31.5%, 76.6%, 35.8%, 67%, 42.7%, 58.4%]}
    - fill: {material: sand, polygon: [37.1%, 13%, 62.9%, 13%, 62.4%, 18.5%, 60%, 26.3%, 55.5%,
        36%, 50%, 47.5%, 44.5%, 36%, 40%, 26.3%, 37.6%, 18.5%]}
    - fill: {material: empty, line: [50%, 46%, 50%, 53%], width: 2}
    - fill: {material: wood, rect: [23%, 2%, 54%, 4.2%]}
    - fill: {material: wood, rect: [23%, 94%, 54%, 6%]}
    - fill: {material: brass, rect: [25%, 6%, 1.3%, 88%]}
    - fill: {material: brass, rect: [73.7%, 6%, 1.3%, 88%]}
