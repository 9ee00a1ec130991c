# Melts. Each sets again as it cools.
materials:
  molten_iron:
    about: Sets as the metal that it was.
    category: melts
    color: ["#ffb458", "#ffbc62"]
    move: liquid
    density: 6980
    viscosity: 6
    temperature: 1800
    conductivity: 0.5
    below: {temperature: 1500, becomes: origin, otherwise: iron, latent: 120}
  molten_gold:
    about: Sinks through other melts and sets as gold.
    category: melts
    color: ["#ffd45e", "#ffd968"]
    move: liquid
    density: 17300
    viscosity: 5
    temperature: 1300
    conductivity: 0.7
    below: {temperature: 1040, becomes: gold, latent: 60}
  molten_glass:
    about: Creeps like honey and sets as glass.
    category: melts
    color: ["#f7a04e", "#f9a856"]
    move: liquid
    density: 2300
    viscosity: 10000
    temperature: 1400
    conductivity: 0.15
    below: {temperature: 900, becomes: glass, latent: 40}
  molten_salt:
    about: Runs like water and sets as salt.
    category: melts
    color: ["#f6c9a0", "#f8cea6"]
    move: liquid
    density: 1550
    temperature: 950
    below: {temperature: 780, becomes: salt, latent: 80}
