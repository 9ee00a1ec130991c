# How the volume view moves and looks. volume.mode chooses one, and the first is the default.
modes:
  ink:
    about: Threads of deep blue ink, near white where they run fast.
    colors: ["#1230c0", "#2f9cf4", "#b8deff"]
    background: "#060a1a"
    full_speed: 0.38
    trails: 0.87
    haze: 0.22
    sparkle: 5
    rounding: 0.6
    drag: 0.45
    noise: 0.085
    wobble: 0.002
    lifetime: [4, 7]
    at_stirrer: 55%
    threads: 21
    reach: 0.075
    scatter: 0.001

  embers:
    about: Sparks rise from a bed of coals, and stirring leaves warmth that lifts them.
    colors: ["#b01206", "#ff6a10", "#ffdc8c"]
    background: "#100403"
    full_speed: 0.52
    trails: 0.84
    glow: 0.6
    brightness: 0.8
    haze: 0.1
    sparkle: 22
    drag: 0.9
    noise: 0.2
    buoyancy: 0.75
    rise: 0.05
    wobble: 0.02
    lifetime: [1, 4]
    at_stirrer: 8%
    at_bed: 90%
    reach: 0.05

  nebula:
    about: A slow whirl of purple, magenta and teal that is drawn to its centre.
    colors: ["#4c1cd0", "#c020a8", "#20f4f0"]
    background: "#0a0516"
    full_speed: 0.225
    trails: 0.9
    glow: 0.8
    brightness: 0.7
    haze: 0.22
    sparkle: 7
    rounding: 0.95
    speed_limit: 0.4
    drag: 0.25
    noise: 0.05
    swirl: 0.04
    pull: 0.08
    flatten: 0.15
    wobble: 0.003
    lifetime: [6, 9]
    at_stirrer: 55%
    threads: 34
    reach: 0.12
    scatter: 0.003
