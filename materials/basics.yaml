# The materials that people reach for first.
materials:
  sand:
    about: Piles up, sinks in water, and melts to glass.
    aliases: [beach, desert]
    category: basics
    color: ["#e0bb78", "#d8b06c", "#e6c486", "#cfa662"]
    grain: 0.5
    tags: [starter, mineral, ground]
    move: powder
    density: 1600
    repose: 32
    conductivity: 0.15
    hardness: 0.7
    above: {temperature: 1000, becomes: molten_glass, latent: 40}
    durability: 4
  water:
    about: Finds its level, boils, freezes, and puts out fire.
    aliases: [h2o, aqua, rain]
    category: basics
    color: ["#3579b5", "#377cb8"]
    opacity: 0.8
    tint: 0
    grain: 0.04
    tags: [starter, top_starter, wet]
    move: liquid
    density: 1000
    refracts: 1.33
    moderates: 0.35
    conductance: 0.00005
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: steam, latent: 150}
    below: {temperature: 0, becomes: ice, latent: 100}
  stone:
    about: Solid rock. Melts to lava, in more heat than lava has.
    aliases: [rock, cobblestone]
    category: basics
    color: ["#6f6d76", "#696770", "#75737b"]
    tags: [mineral]
    density: 2600
    hardness: 0.8
    above: {temperature: 1350, becomes: lava, latent: 100}
    durability: 15
    breaks_into: gravel
  wood:
    about: Burns slowly to embers and ash. Baked under earth, it turns to charcoal.
    aliases: [log, timber, tree, trunk, lumber]
    category: basics
    color: ["#8a5a36", "#825434", "#91613b"]
    tags: [starter, organic, timber]
    density: 650
    conductivity: 0.08
    hardness: 0.4
    burn: {ignites: 300, ticks: [120, 240], heat: 650, becomes: {ember: 1, ash: 1, empty: 8},
      catches: 0.03}
    durability: 8
    breaks_into: {sawdust: 2, empty: 1}
  fire:
    about: Rises, lights what it touches, and soon goes out.
    aliases: [flame]
    category: basics
    color: ["#ff9a2e", "#ffbe45", "#f2682a", "#e04a22"]
    glow: 0.8
    flicker: 0.5
    opacity: 0.95
    grain: 0.1
    tags: [starter]
    move: gas
    density: 0.4
    temperature: 800
    conductivity: 0.15
    lifetime: {ticks: [8, 24], becomes: {empty: 14, smoke: 1}}
  oil:
    about: Floats on water and burns fiercely.
    aliases: [diesel, kerosene, lamp_oil]
    category: basics
    color: ["#8a6a26", "#8d6d28"]
    tint: 0.12
    grain: 0.08
    tags: [starter, fuel, oily]
    move: liquid
    density: 850
    viscosity: 30
    watery: 0
    conductivity: 0.2
    burn: {ignites: 220, ticks: [30, 60], heat: 900, becomes: fire, quenched_by: foam, catches: 0.3}
  lava:
    about: Molten rock. Lights fuel, melts sand, and sets as stone.
    aliases: [magma, molten_rock]
    category: basics
    color: ["#f0581a", "#f26620", "#ea4e18"]
    glow: 0.6
    flicker: 0.02
    grain: 0.4
    tags: [starter, molten]
    move: liquid
    density: 2500
    viscosity: 300
    watery: 0
    temperature: 1300
    conductivity: 0.07
    heat_capacity: 4
    below: {temperature: 650, becomes: stone, latent: 200}
  ice:
    about: Frozen water. Melts slowly in warm air.
    aliases: [frost, glacier]
    category: basics
    color: ["#a9d3e6", "#b1d8ea", "#a2cde2"]
    grain: 0.15
    tags: [frozen]
    density: 917
    refracts: 1.31
    temperature: -25
    conductivity: 0.4
    heat_capacity: 2
    hardness: 0.5
    above: {temperature: 0, becomes: origin, otherwise: water, latent: 100}
    durability: 6
    breaks_into: {hail: 1, snow: 1}
    friction: 0.02
  plant:
    about: Branches out through the fresh water that it touches.
    aliases: [bush, shrub]
    category: basics
    color: ["#4f9a4a", "#5aa650", "#468e46"]
    tags: [starter, organic, greenery]
    density: 700
    conductivity: 0.1
    burn: {ignites: 250, ticks: 30, heat: 550, becomes: {ash: 1, empty: 7}}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  seed:
    about: Grows into a flower on damp soil, mud or silt, or on any ground near water.
    category: basics
    color: ["#c2a85c", "#ad9148"]
    grain: 0.5
    tags: [organic, grain]
    move: powder
    density: 1100
    burn: {ignites: 250, ticks: 20, heat: 500, becomes: ash}
  salt:
    about: Dissolves in water, thaws ice, and is hard on living things.
    aliases: [sodium_chloride, nacl]
    category: basics
    color: ["#f0ece4", "#e3ded6", "#faf7f0"]
    grain: 0.5
    carries: {salt: 1}
    move: powder
    density: 2160
    dissolves: 0.3
    repose: 38
    hardness: 0.6
    above: {temperature: 801, becomes: molten_salt, latent: 80}
  acid:
    about: Eats most solids and is used up doing so. Spares glass and gold.
    aliases: [hydrochloric_acid, hcl]
    category: basics
    color: ["#a6d23c", "#a9d540"]
    tint: 0.3
    glow: 0.15
    grain: 0.08
    tags: [starter]
    carries: {acid: 1}
    move: liquid
    density: 1180
    conductance: 0.08
    viscosity: 2
    heat_capacity: 2.5
    above: {temperature: 110, becomes: {acid_fumes: 1, steam: 1}, latent: 150}
  gunpowder:
    about: Goes off with a bang that breaks wood and glass. Useless once wet.
    aliases: [black_powder]
    category: basics
    color: ["#55535c", "#46444e", "#625f68"]
    grain: 0.5
    tags: [fuel]
    move: powder
    density: 1700
    conductivity: 0.9
    burn: {ignites: 200, ticks: 4, heat: 1400, becomes: {fire: 5, spark: 1}}
    explodes: {radius: 1.4, strength: 9, above: 200, gas: 2}
  gas:
    about: Methane. Lighter than air, and burns in a flash.
    aliases: [methane, natural_gas]
    category: basics
    color: ["#667a58", "#6a7f5b"]
    grain: 0.1
    opacity: 0.6
    tags: [fuel]
    move: gas
    density: 0.66
    conductivity: 0.03
    burn: {ignites: 540, ticks: 2, heat: 1100, becomes: fire}
