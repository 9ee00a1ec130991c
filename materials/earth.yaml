# Soils and rocks.
materials:
  soil:
    about: Soaks up water, and then seeds grow in it.
    aliases: [dirt, earth, ground, loam]
    category: earth
    color: ["#7a5638", "#6e4c32", "#84603f"]
    grain: 0.5
    tags: [ground]
    move: powder
    density: 1300
    conductivity: 0.1
    hardness: 0.3
  damp_soil:
    about: Holds its shape, passes water down, and wakes seeds.
    aliases: [wet_dirt]
    category: earth
    color: ["#523826", "#4a3222", "#5a3f2a"]
    grain: 0.45
    tags: [ground, fertile]
    move: sturdy
    density: 1550
    conductance: 0.00002
    heat_capacity: 2
    hardness: 0.3
    above: {temperature: 100, becomes: soil, latent: 100}
  mud:
    about: Oozes, feeds seeds, and bakes into brick.
    category: earth
    color: ["#634832", "#664b34"]
    grain: 0.2
    tags: [ground, fertile]
    move: liquid
    density: 1500
    viscosity: 20000
    watery: 0.4
    yield_stress: 20
    heat_capacity: 2
    above: {temperature: 400, becomes: brick}
  silt:
    about: Fine, rich river soil. Seeds sprout on it with no watering.
    category: earth
    color: ["#a08a68", "#96805f", "#a99372"]
    grain: 0.35
    tags: [ground, fertile]
    move: powder
    density: 1400
    hardness: 0.4
    above: {temperature: 1050, becomes: molten_glass, latent: 40}
  clay:
    about: Stands in blocks, softens in water, and fires to pottery.
    category: earth
    color: ["#b9805e", "#b27858", "#c08865"]
    tags: [ground]
    move: sturdy
    density: 1750
    conductivity: 0.1
    hardness: 0.6
    above: {temperature: 600, becomes: pottery}
    durability: 6
  black_sand:
    about: Lava shattered by the sea. Weathers to rich soil under plants.
    category: earth
    color: ["#45424c", "#38353f", "#524e58"]
    grain: 0.5
    tags: [mineral, ground]
    move: powder
    density: 2700
    conductivity: 0.3
    heat_capacity: 3
    hardness: 0.7
    above: {temperature: 1350, becomes: lava, latent: 100}
  gravel:
    about: Coarse and heavy. It threshes the wheat that it falls on, and grinds the seed.
    aliases: [pebbles]
    category: earth
    color: ["#8d8880", "#726e6a", "#a39d94", "#5f5c5a"]
    grain: 0.8
    tags: [mineral]
    move: powder
    density: 1800
    hardness: 0.8
    above: {temperature: 1350, becomes: lava, latent: 100}
    durability: 5
  dust:
    about: Light, burns in a flash, and makes mud with water.
    category: earth
    color: ["#a89a8c", "#9f9285", "#b1a496"]
    grain: 0.5
    move: powder
    density: 400
    conductivity: 0.05
    burn: {ignites: 300, ticks: 4, heat: 900, becomes: fire}
    durability: 2
  compost:
    about: Rotted leaves. Feeds plants and enriches soil.
    aliases: [fertiliser, fertilizer, manure, mulch]
    category: earth
    color: ["#3f3222", "#4b3c26", "#362b1e"]
    grain: 0.5
    tags: [ground, fertile]
    carries: {nutrient: 1}
    move: powder
    density: 700
    conductivity: 0.08
    burn: {ignites: 350, ticks: 120, heat: 450, becomes: ash}
  peat:
    about: Smoulders for a long time. Baked under rock, it turns to coal.
    aliases: [turf]
    category: earth
    color: ["#4e3a2c", "#45332a", "#574232"]
    tags: [ground, fuel]
    move: sturdy
    density: 800
    conductivity: 0.05
    burn: {ignites: 260, ticks: 700, heat: 420, becomes: ash, flame: smoke}
  wet_sand:
    about: Stands up in castles until heat dries it.
    category: earth
    color: ["#b08e58", "#a88651", "#b7955f"]
    grain: 0.45
    tags: [mineral, ground]
    move: sturdy
    density: 1900
    heat_capacity: 2
    hardness: 0.7
    above: {temperature: 60, becomes: sand, latent: 60}
  quicksand:
    about: Looks firm, but anything heavy sinks in it. Salt makes it settle.
    category: earth
    color: ["#c4a46c", "#c1a068"]
    grain: 0.35
    move: liquid
    density: 1700
    viscosity: 30000
    watery: 0.3
    yield_stress: 10
    heat_capacity: 2
    above: {temperature: 100, becomes: {sand: 3, steam: 1}, latent: 100}
  sandstone:
    about: Soft rock that spans a gap only while it is held. Acid frees its sand.
    category: earth
    color: ["#c79a62", "#bf915a", "#cea36b"]
    tags: [mineral]
    move: supported
    density: 2300
    hardness: 0.7
    above: {temperature: 1050, becomes: molten_glass, latent: 60}
    durability: 7
    breaks_into: sand
  limestone:
    about: Fizzes in acid, and roasts to quicklime.
    category: earth
    color: ["#c5bda6", "#bcb49d", "#cdc6b0"]
    tags: [mineral]
    carries: {carbonate: 1}
    density: 2500
    hardness: 0.3
    above: {temperature: 850, becomes: {quicklime: 3, carbon_dioxide: 1}, latent: 80}
    durability: 15
    breaks_into: gravel
  chalk:
    about: Soft, crumbled limestone. Sweetens sour water.
    category: earth
    color: ["#ebe6d6", "#e0dac8"]
    grain: 0.5
    tags: [mineral]
    carries: {carbonate: 1}
    move: powder
    density: 1900
    above: {temperature: 850, becomes: {quicklime: 3, carbon_dioxide: 1}, latent: 60}
  marble:
    about: What lava makes of limestone. Acid still etches it.
    category: earth
    color: ["#e4e0dc", "#d8d4d4", "#ece9e4", "#c5c2c6"]
    tags: [mineral]
    carries: {carbonate: 1}
    density: 2700
    hardness: 0.5
    above: {temperature: 1320, becomes: quicklime, latent: 80}
    durability: 15
    breaks_into: gravel
  granite:
    about: Very hard rock. Cracks to gravel if it is quenched when hot.
    category: earth
    color: ["#a08880", "#8a7a78", "#b59c92", "#6e6668"]
    grain: 0.6
    tags: [mineral]
    density: 2750
    hardness: 0.9
    above: {temperature: 1400, becomes: lava, latent: 120}
    durability: 19
    breaks_into: gravel
  basalt:
    about: Dark rock, the crust of a lava flow. Acid weathers it to rich soil.
    category: earth
    color: ["#3f3c48", "#47434f", "#393642"]
    tags: [mineral]
    density: 2900
    conductivity: 0.1
    hardness: 0.8
    above: {temperature: 1320, becomes: lava, latent: 100}
    durability: 19
    breaks_into: gravel
  obsidian:
    about: Lava chilled to glass by ice. Steam puffs it up into pumice.
    aliases: [volcanic_glass]
    category: earth
    color: ["#2c2440", "#362c4e", "#241e36"]
    grain: 0.2
    tags: [mineral]
    density: 2400
    conductivity: 0.1
    hardness: 1
    above: {temperature: 1320, becomes: lava, latent: 60}
    durability: 12
    breaks_into: black_sand
  pumice:
    about: Rock froth. Floats until it is waterlogged.
    category: earth
    color: ["#b8b0a4", "#a69e94", "#c6bfb4"]
    grain: 0.7
    tags: [mineral]
    move: powder
    density: 600
    conductivity: 0.04
    hardness: 0.7
    above: {temperature: 1320, becomes: lava, latent: 40}
