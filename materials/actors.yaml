# What a game's actors are made of.
materials:
  actor:
    about: Fills the box of an actor that a game steers. Nothing harms it.
    category: creatures
    color: ["#f0a848", "#e89c3c"]
    density: 900
    conductivity: 0
    hardness: 1
    grain: 0.1
    durability: 1000000
    anchored: true
    for_actors: true
