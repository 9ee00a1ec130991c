# Melts. Each sets again as it cools.
materials:
  molten_iron:
    about: Sets as iron. With carbon it makes steel.
    aliases: [molten_metal, liquid_metal]
    category: melts
    color: ["#ffb458", "#ffbb60"]
    glow: 0.8
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 6980
    viscosity: 6
    watery: 0
    temperature: 1950
    conductivity: 0.5
    heat_capacity: 2.5
    below: {temperature: 1400, becomes: origin, otherwise: iron, latent: 120}
  molten_glass:
    about: Creeps like honey and sets as glass. Metals stain it.
    category: melts
    color: ["#f59a50", "#f7a256"]
    glow: 0.6
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 2300
    viscosity: 10000
    watery: 0
    temperature: 1300
    conductivity: 0.15
    heat_capacity: 2.5
    below: {temperature: 750, becomes: glass, latent: 40}
  molten_gold:
    about: Sinks through most other melts, and sets as gold.
    category: melts
    color: ["#ffd45e", "#ffd866"]
    glow: 0.7
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 17300
    viscosity: 5
    watery: 0
    temperature: 1300
    conductivity: 0.7
    heat_capacity: 2.5
    below: {temperature: 970, becomes: gold, latent: 60}
  molten_copper:
    about: Takes up tin to make bronze, or zinc to make brass.
    category: melts
    color: ["#ff8a4a", "#ff9152"]
    glow: 0.7
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 8020
    viscosity: 4
    watery: 0
    temperature: 1300
    conductivity: 0.7
    heat_capacity: 2.5
    below: {temperature: 1000, becomes: copper, latent: 90}
  molten_steel:
    about: Sets as steel. Oxygen burns its carbon out again.
    category: melts
    color: ["#ffd08a", "#ffd592"]
    glow: 0.8
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 7000
    viscosity: 6
    watery: 0
    temperature: 1950
    conductivity: 0.5
    heat_capacity: 2.5
    below: {temperature: 1390, becomes: steel, latent: 120}
  molten_silver:
    about: Mixes with gold to make electrum.
    category: melts
    color: ["#ffdcb8", "#ffe1c0"]
    glow: 0.6
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 9320
    viscosity: 4
    watery: 0
    temperature: 1150
    conductivity: 0.8
    heat_capacity: 2.5
    below: {temperature: 880, becomes: silver, latent: 60}
  molten_lead:
    about: Gravel floats on it. With tin it makes solder.
    category: melts
    color: ["#7c84a0", "#8189a4"]
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 10660
    viscosity: 2.6
    watery: 0
    temperature: 420
    conductivity: 0.3
    heat_capacity: 2.5
    below: {temperature: 300, becomes: lead, latent: 25}
  molten_tin:
    about: Molten glass floats on it and sets flat.
    category: melts
    color: ["#d4d4c4", "#d9d9ca"]
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 6990
    viscosity: 1.9
    watery: 0
    temperature: 320
    conductivity: 0.4
    heat_capacity: 2.5
    below: {temperature: 210, becomes: tin, latent: 40}
  molten_zinc:
    about: Coats iron against rust, and burns if it gets too hot.
    category: melts
    color: ["#bcd0d4", "#c1d4d8"]
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 6570
    viscosity: 3.5
    watery: 0
    temperature: 520
    conductivity: 0.5
    heat_capacity: 2.5
    below: {temperature: 380, becomes: zinc, latent: 50}
    burn: {ignites: 1150, ticks: 30, heat: 1200, becomes: zinc_oxide, flame: green_fire}
  molten_aluminium:
    about: Tears the oxygen out of rust.
    aliases: [molten_aluminum]
    category: melts
    color: ["#e8c8c0", "#eccec6"]
    glow: 0.2
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 2375
    viscosity: 1.3
    watery: 0
    temperature: 800
    conductivity: 0.7
    heat_capacity: 2.5
    below: {temperature: 610, becomes: aluminium, latent: 90}
  molten_bronze:
    about: Sets as bronze.
    category: melts
    color: ["#f09a3c", "#f3a144"]
    glow: 0.7
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 7900
    viscosity: 4
    watery: 0
    temperature: 1150
    conductivity: 0.5
    heat_capacity: 2.5
    below: {temperature: 870, becomes: bronze, latent: 80}
  molten_brass:
    about: Sets as brass.
    category: melts
    color: ["#f8b848", "#fabe50"]
    glow: 0.7
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 7800
    viscosity: 4
    watery: 0
    temperature: 1100
    conductivity: 0.5
    heat_capacity: 2.5
    below: {temperature: 850, becomes: brass, latent: 80}
  molten_solder:
    about: Sets as solder, and grips copper at once.
    category: melts
    color: ["#b4b8c4", "#b9bdc8"]
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 8000
    viscosity: 2
    watery: 0
    temperature: 260
    conductivity: 0.4
    heat_capacity: 2.5
    below: {temperature: 160, becomes: solder, latent: 30}
  molten_platinum:
    about: Hot enough to melt iron. Sets as platinum.
    category: melts
    color: ["#fff0d0", "#fff4da"]
    glow: 0.9
    grain: 0.08
    tags: [molten]
    move: liquid
    density: 19770
    viscosity: 7
    watery: 0
    temperature: 2000
    conductivity: 0.6
    heat_capacity: 2.5
    below: {temperature: 1640, becomes: platinum, latent: 100}
  molten_gallium:
    about: A lukewarm liquid metal that soaks into aluminium.
    category: melts
    color: ["#c4d6e8", "#c9daeb"]
    grain: 0.08
    move: liquid
    density: 6095
    viscosity: 2
    watery: 0
    temperature: 40
    conductivity: 0.4
    below: {temperature: 25, becomes: gallium, latent: 40}
  molten_salt:
    about: Runs like water, and sets as salt.
    category: melts
    color: ["#f6b898", "#f8be9e"]
    glow: 0.4
    grain: 0.08
    tags: [molten]
    carries: {salt: 1}
    move: liquid
    density: 1550
    watery: 0
    conductance: 0.35
    temperature: 950
    heat_capacity: 2.5
    below: {temperature: 730, becomes: salt, latent: 80}
  molten_sulfur:
    about: Blood red. Blackens metals, and sets yellow.
    aliases: [molten_sulphur]
    category: melts
    color: ["#c8501e", "#cc5622"]
    grain: 0.08
    tags: [fuel]
    move: liquid
    density: 1800
    viscosity: 10
    watery: 0
    temperature: 140
    conductivity: 0.05
    below: {temperature: 108, becomes: sulfur, latent: 30}
    burn: {ignites: 232, ticks: 90, heat: 500, becomes: sulfur_dioxide, flame: blue_fire}
  molten_wax:
    about: Runs, burns with a long flame, and sets as wax.
    aliases: [melted_wax]
    category: melts
    color: ["#f2d78c", "#f4da92"]
    grain: 0.08
    tags: [oily]
    move: liquid
    density: 800
    viscosity: 8
    watery: 0
    temperature: 80
    conductivity: 0.1
    below: {temperature: 55, becomes: wax, latent: 60}
    burn: {ignites: 250, ticks: 200, heat: 600, becomes: fire}
  molten_plastic:
    about: Sticky. Burns with black smoke, and sets as plastic.
    category: melts
    color: ["#e07a8c", "#e37f90"]
    grain: 0.08
    move: liquid
    density: 900
    viscosity: 50000
    watery: 0
    temperature: 200
    conductivity: 0.05
    below: {temperature: 120, becomes: plastic, latent: 40}
    burn: {ignites: 350, ticks: 120, heat: 700, becomes: soot}
