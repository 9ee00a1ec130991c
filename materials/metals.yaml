# Metals and alloys, with their real densities and melting points.
materials:
  iron:
    about: Conducts heat well, rusts fast in salt water and slowly in fresh, and melts at 1538.
    aliases: [metal]
    category: metals
    color: ["#8e949e", "#8a909a"]
    grain: 0.15
    tags: [metal, ferrous, reactive]
    fields: {corrosion_allowance: 16}
    density: 7870
    conductance: 10000
    conductivity: 0.7
    hardness: 0.6
    above: {temperature: 1538, becomes: molten_iron, latent: 120}
    durability: 30
    breaks_into: iron_filings
  gold:
    about: Very dense, and untouched by any acid but aqua regia.
    category: metals
    color: ["#e8b83a", "#eec046", "#e2b034"]
    grain: 0.15
    tags: [metal]
    density: 19300
    conductance: 44000
    conductivity: 0.95
    hardness: 1
    above: {temperature: 1064, becomes: molten_gold, latent: 60}
    durability: 20
    breaks_into: gold_dust
  copper:
    about: Carries heat quickly, and weathers green.
    category: metals
    color: ["#c8744a", "#cf7c50"]
    grain: 0.15
    tags: [metal]
    density: 8960
    conductance: 59000
    wire: plain
    conductivity: 1
    hardness: 0.9
    above: {temperature: 1085, becomes: molten_copper, latent: 90}
    durability: 25
  steel:
    about: Iron with a little carbon. Salt water rusts it, and fresh does not.
    category: metals
    color: ["#7688a0", "#7a8ca4"]
    grain: 0.12
    tags: [metal, ferrous, reactive]
    fields: {corrosion_allowance: 24}
    density: 7850
    conductance: 6000
    conductivity: 0.5
    hardness: 0.8
    above: {temperature: 1510, becomes: molten_steel, latent: 120}
    durability: 45
    breaks_into: iron_filings
  silver:
    about: The best conductor. Sulfur blackens it.
    category: metals
    color: ["#d4d8de", "#dcdfe4"]
    grain: 0.12
    tags: [metal]
    density: 10490
    reflects: 0.95
    conductance: 63000
    conductivity: 1
    hardness: 0.9
    above: {temperature: 962, becomes: molten_silver, latent: 60}
    durability: 25
  lead:
    about: Heavy, soft and easily melted.
    category: metals
    color: ["#5c6478", "#596174"]
    grain: 0.15
    tags: [metal]
    density: 11340
    conductance: 4800
    conductivity: 0.35
    hardness: 0.9
    above: {temperature: 327, becomes: molten_lead, latent: 25}
    durability: 16
  tin:
    about: Melts in a flame, and crumbles in deep cold.
    category: metals
    color: ["#b8bcb4", "#bec2ba"]
    grain: 0.15
    tags: [metal, reactive]
    density: 7290
    conductance: 9000
    conductivity: 0.5
    hardness: 0.7
    above: {temperature: 232, becomes: molten_tin, latent: 40}
    durability: 16
  zinc:
    about: Fizzes in acid, and keeps nearby iron from rusting.
    category: metals
    color: ["#9cb0b8", "#a4b7be"]
    grain: 0.3
    tags: [metal, reactive]
    density: 7140
    conductance: 17000
    conductivity: 0.6
    hardness: 0.2
    above: {temperature: 420, becomes: molten_zinc, latent: 50}
    durability: 16
  aluminium:
    about: Light. Lye dissolves it, and gallium makes it crumble.
    aliases: [aluminum]
    category: metals
    color: ["#bcc6d6", "#c1cbda"]
    grain: 0.12
    tags: [metal, reactive]
    density: 2700
    conductance: 37000
    conductivity: 0.9
    hardness: 0.5
    above: {temperature: 660, becomes: molten_aluminium, latent: 90}
    durability: 21
    breaks_into: aluminium_powder
  bronze:
    about: Copper and tin, melted together. Shrugs off the sea.
    category: metals
    color: ["#a8783c", "#ae7e42"]
    grain: 0.15
    tags: [metal]
    density: 8800
    conductance: 7400
    conductivity: 0.5
    hardness: 0.9
    above: {temperature: 950, becomes: molten_bronze, latent: 80}
    durability: 32
  brass:
    about: Copper and zinc, melted together. Ammonia cracks it.
    category: metals
    color: ["#c8a850", "#cdae57"]
    grain: 0.15
    tags: [metal]
    density: 8500
    conductance: 16000
    conductivity: 0.6
    hardness: 0.8
    above: {temperature: 930, becomes: molten_brass, latent: 80}
    durability: 25
  solder:
    about: Tin and lead. Melts sooner than either.
    category: metals
    color: ["#989ca4", "#9ea2a9"]
    grain: 0.15
    tags: [metal]
    density: 8400
    conductance: 6900
    conductivity: 0.5
    hardness: 0.7
    above: {temperature: 183, becomes: molten_solder, latent: 30}
    durability: 16
  electrum:
    about: Gold and silver. Nitric acid parts them.
    category: metals
    color: ["#e2d490", "#e7da9a"]
    grain: 0.15
    tags: [metal]
    density: 14000
    conductance: 10000
    conductivity: 0.7
    hardness: 1
    above: {temperature: 1050, becomes: {molten_gold: 1, molten_silver: 1}, latent: 60}
    durability: 20
    breaks_into: gold_dust
  platinum:
    about: A catalyst, on which hydrogen lights by itself.
    category: metals
    color: ["#cfcac4", "#d5d0ca"]
    grain: 0.12
    tags: [metal]
    carries: {catalyst: 1}
    density: 21450
    conductance: 9400
    conductivity: 0.6
    hardness: 1
    above: {temperature: 1768, becomes: molten_platinum, latent: 100}
    durability: 25
  mercury:
    about: Liquid metal on which iron floats. Poisonous, and swallows gold.
    aliases: [quicksilver]
    category: metals
    color: ["#aab2be", "#b2bac5"]
    grain: 0.04
    tags: [metal]
    carries: {poison: 1}
    move: liquid
    density: 13530
    conductance: 1000
    viscosity: 1.5
    watery: 0
    conductivity: 0.5
    above: {temperature: 357, becomes: mercury_vapour, latent: 60}
  amalgam:
    about: Gold held in mercury. Heat drives the mercury off.
    category: metals
    color: ["#b8b08c", "#b0a884"]
    tags: [metal]
    move: sturdy
    density: 14500
    conductance: 1000
    conductivity: 0.4
    hardness: 0.8
    above: {temperature: 360, becomes: {gold: 1, mercury_vapour: 1}, latent: 40}
  gallium:
    about: Melts at 30, in the warmth of a hand.
    category: metals
    color: ["#a8bcd0", "#aec1d4"]
    grain: 0.15
    tags: [metal]
    density: 5910
    conductance: 7000
    conductivity: 0.4
    hardness: 0.5
    above: {temperature: 30, becomes: molten_gallium, latent: 40}
    durability: 16
  sodium:
    about: Floats on water, fizzes, and bursts into flame.
    category: metals
    color: ["#d8d2bc", "#cec8b2"]
    tags: [metal, alkali]
    move: sturdy
    density: 968
    conductance: 21000
    conductivity: 0.6
    burn: {ignites: 290, ticks: 60, heat: 900, becomes: washing_soda, quenched_by: sand}
  potassium:
    about: Like sodium but fiercer, with a lilac flame.
    category: metals
    color: ["#c4b8d4", "#baaecb"]
    tags: [metal, alkali]
    move: sturdy
    density: 862
    conductance: 14000
    conductivity: 0.6
    burn: {ignites: 250, ticks: 40, heat: 1000, becomes: potash, flame: lilac_fire,
      quenched_by: sand}
  magnesium:
    about: Burns blinding white, even under water. Sand puts it out.
    category: metals
    color: ["#c8ccc8", "#bec2be"]
    tags: [metal, reactive]
    density: 1740
    conductance: 22000
    conductivity: 0.3
    hardness: 0.1
    burn: {ignites: 470, ticks: 90, heat: 2200, becomes: magnesium_oxide, flame: white_fire,
      quenched_by: sand}
    durability: 16
  iron_filings:
    about: Rust quickly, and throw sparks in a flame.
    aliases: [iron_powder, metal_scrap]
    category: metals
    color: ["#747a84", "#646a74", "#868c96"]
    grain: 0.5
    tags: [metal, ferrous, reactive]
    move: powder
    density: 7000
    conductance: 10
    conductivity: 0.4
    hardness: 0.2
    above: {temperature: 1538, becomes: molten_iron, latent: 120}
  aluminium_powder:
    about: Mixed with rust it makes thermite.
    aliases: [aluminum_powder]
    category: metals
    color: ["#aab4c4", "#9aa4b6", "#bac3d2"]
    grain: 0.5
    tags: [metal, reactive]
    move: powder
    density: 2400
    conductivity: 0.3
    hardness: 0.2
    burn: {ignites: 600, ticks: 8, heat: 1900, becomes: alumina, flame: white_fire,
      quenched_by: sand}
  gold_dust:
    about: Sinks through nearly everything, and melts into a bar.
    category: metals
    color: ["#f0c648", "#dcae34", "#f8d868"]
    flicker: 0.02
    grain: 0.5
    tags: [metal]
    move: powder
    density: 17000
    conductance: 100
    conductivity: 0.5
    hardness: 1
    above: {temperature: 1064, becomes: molten_gold, latent: 60}
