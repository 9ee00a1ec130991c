scripts: [caves.lua]

scene:
  about: Explore caves that go on for ever.
  guide: |
    With `person` in hand, the arrow keys walk, jump and swim. The world scrolls to follow.
    Dig your way with `erase` or `dynamite`. There is `gold` below, and `lava` deeper down.
    What you leave behind waits for you: light some `coal`, walk away, and come back.
  size: [320, 180]
  endless: true
  generate: caves
  steps:
    - fill: {material: person, circle: [50%, 50%, 0.75], over: empty}
    - {every: 10, scroll: {follow: person}}
