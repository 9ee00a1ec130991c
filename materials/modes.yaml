# How the volume view moves and looks. The parameter volume.mode chooses one; the first is the default.
modes:
  ink:
    about: Deep blue ink, near white where it runs fast.
    colors: ["#1638b8", "#3aa4f0", "#f0f8ff"]
    background: "#050916"
    trails: 0.87
    drag: 0.5
    noise: 0.05
    threads: 48
    lifetime: [3, 6]
    rounding: 0.5

  embers:
    about: Sparks rise from a bed of coals, and stirring leaves warmth that lifts them.
    colors: ["#a01408", "#ff7818", "#ffe8a8"]
    background: "#0e0403"
    trails: 0.84
    drag: 0.8
    noise: 0.08
    buoyancy: 0.6
    rise: 0.04
    wobble: 0.02
    at_stirrer: 0.15
    at_bed: 0.9
    lifetime: [1.5, 4]

  nebula:
    about: A slow cloud of purple, magenta and teal that is drawn to its centre.
    colors: ["#5a20b8", "#f03cb4", "#40f0dc"]
    background: "#08040f"
    trails: 0.9
    speed_limit: 0.45
    drag: 0.15
    noise: 0.025
    swirl: 0.03
    pull: 0.06
    rounding: 1
    lifetime: [4, 8]
