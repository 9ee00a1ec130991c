scene:
  about: Nothing yet. Draw what you like.
  guide: |
    `paint` some `sand`, and `pour` `water` over it.
    Draw a `box` of `wood`, and light it with `fire`.
  size: [320, 180]
