# Fuels, flames, and what fire leaves.
materials:
  smoke:
    about: Rises and thins away. Makes bees drop their nectar.
    category: fire
    color: ["#4a4c58", "#545663", "#42444f"]
    opacity: 0.55
    grain: 0.1
    dyes: "#0b0b0c"
    move: gas
    density: 0.9
    conductivity: 0.02
    lifetime: {ticks: [60, 200]}
  ash:
    about: What fire leaves. Feeds soil, and leaches to potash in hot water.
    aliases: [cinders]
    category: fire
    color: ["#9a9794", "#8a8782", "#aaa7a2"]
    grain: 0.5
    carries: {nutrient: 0.3}
    move: powder
    density: 600
    conductivity: 0.05
    durability: 2
  ember:
    about: A glowing coal that lights what it lands on. Doused, it is charcoal.
    aliases: [cinder]
    category: fire
    color: ["#f0641e", "#d8481a", "#ff8c32"]
    glow: 0.6
    flicker: 0.1
    grain: 0.5
    move: powder
    density: 500
    temperature: 650
    conductivity: 0.15
    lifetime: {ticks: [40, 160], becomes: {ash: 1, empty: 2}}
    emits: {material: fire, direction: up, chance: 0.05}
  charcoal:
    about: Burns hot and clean, and wins metals from their ores.
    category: fire
    color: ["#35323a", "#2d2b32", "#403c44"]
    grain: 0.5
    tags: [fuel]
    carries: {carbon: 1}
    move: powder
    density: 1050
    conductance: 0.05
    conductivity: 0.1
    hardness: 0.9
    burn: {ignites: 400, ticks: [400, 700], heat: 1250, becomes: {ash: 1, empty: 4}, catches: 0.02,
      smoke: carbon_dioxide}
  coal:
    about: Burns long and sooty. Baked away from air, it turns to coke.
    aliases: [anthracite]
    category: fire
    color: ["#2a2c38", "#343644", "#22242e"]
    grain: 0.7
    tags: [fuel]
    carries: {carbon: 1}
    move: powder
    density: 1350
    conductivity: 0.1
    hardness: 0.9
    burn: {ignites: 450, ticks: [600, 900], heat: 1100, becomes: {ash: 2, soot: 1, empty: 3},
      catches: 0.01}
    durability: 5
  coke:
    about: Baked coal. Burns hot enough to melt iron.
    category: fire
    color: ["#585660", "#4c4a54", "#66636c"]
    grain: 0.7
    tags: [fuel]
    carries: {carbon: 1}
    move: powder
    density: 1200
    conductance: 5
    conductivity: 0.2
    hardness: 0.9
    burn: {ignites: 700, ticks: [700, 1000], heat: 1750, becomes: {ash: 1, empty: 4},
      catches: 0.002, smoke: carbon_dioxide}
  wax:
    about: Melts at a touch of heat and sets again.
    aliases: [paraffin]
    category: fire
    color: ["#ecdcb0", "#e8d7a9"]
    grain: 0.12
    density: 900
    conductivity: 0.1
    hardness: 1
    above: {temperature: 60, becomes: molten_wax, latent: 60}
    durability: 3
  fuse:
    about: Carries a spark along at a steady pace, even under water.
    aliases: [wick]
    category: fire
    color: ["#b8503c", "#d8c8a0"]
    density: 1200
    conductivity: 0.6
    burn: {ignites: 250, ticks: 14, heat: 1500, becomes: spark, quenched_by: liquid_nitrogen}
    durability: 3
  spark:
    about: Bounces about for a moment, and lights fuel.
    category: fire
    color: ["#ffe9a0", "#ffd060", "#fff6d8"]
    glow: 0.9
    flicker: 0.5
    move: bounce
    density: 300
    temperature: 1000
    conductivity: 0.1
    lifetime: {ticks: [10, 40], becomes: {empty: 3, fire: 1}}
  petrol:
    about: Thin, quick to boil, and quicker to burn.
    aliases: [gasoline, fuel]
    category: fire
    color: ["#c8a84c", "#cbab50"]
    tint: 0.1
    grain: 0.08
    tags: [fuel, oily]
    move: liquid
    density: 740
    viscosity: 0.6
    watery: 0
    conductivity: 0.4
    above: {temperature: 70, becomes: petrol_vapour, latent: 40}
    burn: {ignites: 250, ticks: 14, heat: 1000, becomes: fire, quenched_by: foam}
  crude_oil:
    about: Heat parts it into petrol vapour, oil and tar.
    aliases: [petroleum]
    category: fire
    color: ["#382c30", "#3b2e32"]
    grain: 0.08
    tags: [fuel, oily]
    move: liquid
    density: 900
    viscosity: 300
    watery: 0
    conductivity: 0.1
    above: {temperature: 160, becomes: {petrol_vapour: 2, oil: 2, tar: 1}, latent: 40}
    burn: {ignites: 320, ticks: 90, heat: 750, becomes: {fire: 3, soot: 1}, quenched_by: foam,
      catches: 0.1}
  tar:
    about: Creeps, traps creatures, and binds gravel into asphalt.
    aliases: [pitch, bitumen]
    category: fire
    color: ["#241e2a", "#27212d"]
    grain: 0.08
    tags: [fuel, sticky]
    move: liquid
    density: 1150
    viscosity: 100000
    watery: 0
    conductivity: 0.05
    burn: {ignites: 350, ticks: 260, heat: 700, becomes: {soot: 1, smoke: 2}}
  alcohol:
    about: Burns with a blue flame, and boils before water does.
    aliases: [ethanol, spirits, vodka]
    category: fire
    color: ["#a8c4d0", "#acc7d3"]
    tint: 0.05
    opacity: 0.7
    grain: 0.08
    tags: [fuel]
    move: liquid
    density: 789
    viscosity: 1.2
    conductivity: 0.15
    above: {temperature: 78, becomes: alcohol_vapour, latent: 80}
    burn: {ignites: 360, ticks: 30, heat: 700, becomes: blue_fire, flame: blue_fire, smoke: steam}
  sawdust:
    about: Catches at once, soaks up oil, and rots to compost.
    category: fire
    color: ["#d0a870", "#c49a62", "#dab57e"]
    grain: 0.5
    tags: [organic, litter]
    move: powder
    density: 300
    conductivity: 0.04
    burn: {ignites: 250, ticks: 25, heat: 650, becomes: {ember: 1, empty: 5}}
  soot:
    about: Fine black carbon. With glue it makes ink.
    aliases: [carbon_black]
    category: fire
    color: ["#26242c", "#2e2b33"]
    grain: 0.5
    carries: {carbon: 1}
    move: powder
    density: 350
    conductivity: 0.05
    hardness: 0.9
    burn: {ignites: 600, ticks: 40, heat: 800, becomes: empty}
    durability: 2
  thermite:
    about: Hard to light. Burns through nearly anything and leaves molten iron.
    category: fire
    color: ["#9a6a5a", "#8a8088", "#a85c44"]
    grain: 0.5
    move: powder
    density: 4000
    conductivity: 0.3
    burn: {ignites: 900, ticks: 40, heat: 2600, becomes: {molten_iron: 2, slag: 1},
      flame: white_fire, quenched_by: sand}
  firework:
    about: Burns in a shower of coloured flame.
    aliases: [rocket, fireworks]
    category: fire
    color: ["#c8508c", "#5080c8", "#e0b848"]
    grain: 0.5
    tags: [fuel]
    move: powder
    density: 1500
    burn: {ignites: 200, ticks: 10, heat: 1200,
      becomes: {red_fire: 1, green_fire: 1, lilac_fire: 1, blue_fire: 1, spark: 2}}
  phosphorus:
    about: Glows, and lights by itself in warm air. Keep it under water.
    aliases: [phosphorous]
    category: fire
    color: ["#f0e8b0", "#e8dea0"]
    glow: 0.25
    tags: [fuel]
    carries: {poison: 1}
    move: sturdy
    density: 1820
    burn: {ignites: 34, ticks: 80, heat: 1000, becomes: smoke, flame: white_fire}
  blue_fire:
    extends: fire
    about: The flame of alcohol and sulfur.
    category: fire
    color: ["#4a78f0", "#6a9cff", "#3858d0"]
    lifetime: {ticks: [8, 22]}
  green_fire:
    extends: fire
    about: A flame coloured by copper.
    category: fire
    color: ["#48d878", "#80f0a0", "#28b060"]
    lifetime: {ticks: [14, 40]}
  red_fire:
    extends: fire
    about: A flame coloured by lime.
    category: fire
    color: ["#f03848", "#ff6868", "#c82040"]
    lifetime: {ticks: [14, 40]}
  lilac_fire:
    extends: fire
    about: A flame coloured by potassium.
    category: fire
    color: ["#b880f0", "#d0a8ff", "#9860d8"]
    lifetime: {ticks: [14, 40]}
  white_fire:
    extends: fire
    about: The flame of burning metal, hot enough to light thermite.
    category: fire
    color: ["#fffaf0", "#fff0c8", "#e8f0ff"]
    glow: 1
    temperature: 2000
    lifetime: {ticks: [5, 16]}
