scene:
  about: Nothing yet. Draw what you like.
  size: [320, 180]
