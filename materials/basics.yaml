# The materials that people reach for first.
materials:
  sand:
    about: Piles up, sinks in water, and melts to glass.
    category: basics
    color: ["#e0bb78", "#d6ad68", "#e8c88a", "#cba15e"]
    tags: [mineral]
    move: powder
    density: 1600
    conductivity: 0.15
    hardness: 0.7
    above: {temperature: 1100, becomes: molten_glass, latent: 40}
  water:
    about: Finds its level, boils, freezes, and puts out fire.
    category: basics
    color: ["#3a7cb8", "#3c80bc"]
    tags: [wet]
    move: liquid
    density: 1000
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: steam, latent: 150}
    below: {temperature: 0, becomes: ice, latent: 100}
  stone:
    about: Solid rock. Melts to lava.
    category: basics
    color: ["#77757c", "#6e6c74", "#807e84"]
    tags: [mineral]
    density: 2600
    hardness: 0.8
    above: {temperature: 1250, becomes: lava, latent: 100}
  wood:
    about: Burns slowly and leaves ash.
    category: basics
    color: ["#8a5a36", "#7d5030", "#93633c"]
    tags: [organic]
    density: 650
    conductivity: 0.08
    hardness: 0.4
    burn: {ignites: 300, ticks: 180, heat: 650, becomes: {ash: 1, empty: 3}}
  fire:
    about: Rises, lights what it touches, and soon goes out.
    category: basics
    color: ["#ff9a2e", "#ffc24a", "#f2682a", "#ffdf80"]
    move: gas
    density: 0.4
    temperature: 800
    conductivity: 0.15
    lifetime: {ticks: [8, 24], becomes: {empty: 12, smoke: 1}}
  oil:
    about: Floats on water and burns fiercely.
    category: basics
    color: ["#7a5a28", "#7d5d2a"]
    tags: [fuel]
    move: liquid
    density: 850
    viscosity: 30
    conductivity: 0.1
    heat_capacity: 1.5
    burn: {ignites: 220, ticks: 40, heat: 800, becomes: fire}
  lava:
    about: Molten rock. Lights fuel, melts sand, and sets as stone.
    category: basics
    color: ["#f2641e", "#f57424", "#ee581a"]
    move: liquid
    density: 2500
    viscosity: 3000
    temperature: 1500
    heat_capacity: 3
    below: {temperature: 800, becomes: stone, latent: 100}
  ice:
    about: Frozen water. Melts slowly in warm air.
    category: basics
    color: ["#a9d3e6", "#b5dbec", "#9fcbe0"]
    density: 917
    temperature: -25
    conductivity: 0.4
    heat_capacity: 2
    hardness: 0.5
    above: {temperature: 0, becomes: water, latent: 100}
  plant:
    about: Grows through the water that it touches.
    category: basics
    color: ["#4f9a4a", "#5dab52", "#438a44"]
    tags: [organic]
    density: 700
    conductivity: 0.1
    burn: {ignites: 250, ticks: 30, heat: 550, becomes: {ash: 1, empty: 5}}
  seed:
    about: Sprouts on mud.
    category: basics
    color: ["#b9a058", "#a68c48"]
    tags: [organic]
    move: powder
    density: 1100
    burn: {ignites: 250, ticks: 20, heat: 500, becomes: ash}
  acid:
    about: Eats most solids and is used up doing so. Spares glass and gold.
    category: basics
    color: ["#a6d23c", "#abd742"]
    move: liquid
    density: 1180
    viscosity: 2
    heat_capacity: 2.5
    carries: {acid: 1}
  gunpowder:
    about: Goes up in a flash.
    category: basics
    color: ["#4b4a52", "#3d3c45", "#5a5860"]
    tags: [fuel]
    move: powder
    density: 1700
    burn: {ignites: 200, ticks: 3, heat: 1400, becomes: fire}
  salt:
    about: Dissolves in water and thaws ice.
    category: basics
    color: ["#f0ece4", "#e3ded6", "#faf7f0"]
    move: powder
    density: 2160
    hardness: 0.6
    above: {temperature: 801, becomes: molten_salt, latent: 80}
  gas:
    about: Methane. Lighter than air, and burns in a flash.
    category: basics
    color: ["#4d5a48", "#526049"]
    tags: [fuel]
    move: gas
    density: 0.66
    conductivity: 0.03
    burn: {ignites: 540, ticks: 2, heat: 1100, becomes: fire}
