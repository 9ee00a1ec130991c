# Ores and crystals. An ore gives up its metal to hot carbon.
materials:
  iron_ore:
    about: Smelts to iron with hot charcoal, coal or coke.
    aliases: [hematite, haematite]
    category: minerals
    color: ["#8c4a3c", "#7a4036", "#9a5644"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 5200
    hardness: 0.7
  copper_ore:
    about: Malachite. Smelts to copper, and dissolves blue in acid.
    category: minerals
    color: ["#2f9a78", "#27856a", "#45ad88"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 3900
    hardness: 0.3
  tin_ore:
    about: Smelts to tin with hot carbon.
    category: minerals
    color: ["#5e5248", "#6e6054", "#50463f"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 6900
    hardness: 0.9
  lead_ore:
    about: Galena. Smelts to lead, with a little silver.
    aliases: [galena]
    category: minerals
    color: ["#6a7488", "#7e889c", "#5a6376"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 7500
    hardness: 0.6
  zinc_ore:
    about: Smelts to zinc. Acid draws a foul gas from it.
    category: minerals
    color: ["#a8844e", "#94723f", "#b8955e"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 4000
    hardness: 0.5
  gold_ore:
    about: Mercury draws the gold out of it, and so does a furnace.
    category: minerals
    color: ["#cfc6ae", "#bfb69e", "#e8b83a"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 3200
    hardness: 0.9
    above: {temperature: 1100, becomes: {molten_gold: 1, slag: 2}, latent: 60}
  bauxite:
    about: Hot lye refines it to alumina.
    aliases: [aluminium_ore, aluminum_ore]
    category: minerals
    color: ["#c2734a", "#b46842", "#cd8258"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 2500
    hardness: 0.6
  alumina:
    about: Gives aluminium in molten salt beside graphite, and melts to ruby.
    aliases: [aluminium_oxide, aluminum_oxide]
    category: minerals
    color: ["#e6e4ea", "#dad8e0"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 3950
    hardness: 0.9
    above: {temperature: 2072, becomes: ruby, latent: 100}
  cinnabar:
    about: Red ore that sweats mercury when roasted.
    aliases: [mercury_ore]
    category: minerals
    color: ["#c8362e", "#b52e2a", "#d6463a"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 8100
    hardness: 0.8
    above: {temperature: 580, becomes: {mercury_vapour: 2, sulfur_dioxide: 1}, latent: 40}
  pyrite:
    about: Fool's gold. Strikes sparks from iron, and sours water.
    aliases: [fools_gold]
    category: minerals
    color: ["#c4b060", "#a89650", "#dccb7c"]
    grain: 0.8
    tags: [mineral]
    move: powder
    density: 5000
    hardness: 0.6
    above: {temperature: 700, becomes: {iron_ore: 2, sulfur_dioxide: 1}, latent: 40}
  sulfur:
    about: Melts easily, and burns blue with choking fumes.
    aliases: [sulphur, brimstone]
    category: minerals
    color: ["#e6d648", "#dccb3c", "#eee05c"]
    grain: 0.5
    tags: [fuel]
    move: powder
    density: 2070
    conductivity: 0.05
    hardness: 0.9
    above: {temperature: 115, becomes: molten_sulfur, latent: 30}
    burn: {ignites: 232, ticks: 90, heat: 500, becomes: sulfur_dioxide, flame: blue_fire}
  saltpetre:
    about: An oxidiser. With charcoal and sulfur it makes gunpowder.
    aliases: [saltpeter, potassium_nitrate, niter]
    category: minerals
    color: ["#e2dcea", "#d5cfe0"]
    grain: 0.5
    carries: {oxidiser: 1, nutrient: 1}
    move: powder
    density: 2110
    above: {temperature: 560, becomes: {oxygen: 1, potash: 1}, latent: 40}
  gypsum:
    about: Roasts to plaster.
    category: minerals
    color: ["#e6d8cc", "#dccdc0"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 2300
    hardness: 0.5
    above: {temperature: 150, becomes: plaster, latent: 40}
  quartz:
    about: Grows into hot mineral water, and stands all acids but one.
    aliases: [crystal, silica]
    category: minerals
    color: ["#e0d6e8", "#d0c4dc", "#efe8f4"]
    tags: [mineral]
    density: 2650
    hardness: 1
    above: {temperature: 1713, becomes: molten_glass, latent: 80}
    durability: 24
    breaks_into: sand
  amethyst:
    about: Quartz grown near iron. Heat bleaches it.
    category: minerals
    color: ["#9a68c8", "#8656b8", "#b082d8"]
    tags: [mineral]
    density: 2650
    hardness: 1
    above: {temperature: 450, becomes: quartz}
    durability: 24
    breaks_into: sand
  ruby:
    about: Melted alumina, set hard. Only molten salt and lye attack it.
    aliases: [gem]
    category: minerals
    color: ["#d42a54", "#bc2048", "#e8486c"]
    glow: 0.1
    tags: [mineral]
    density: 4000
    conductivity: 0.4
    hardness: 1
    durability: 40
    breaks_into: alumina
  diamond:
    about: Conducts heat as well as any metal. Burns in hot oxygen.
    category: minerals
    color: ["#d8f4fa", "#b8e6f4", "#ffffff"]
    flicker: 0.02
    glow: 0.1
    density: 3510
    refracts: {index: 2.42, abbe: 55}
    conductivity: 1
    hardness: 1
    above: {temperature: 1900, becomes: graphite}
    durability: 58
  graphite:
    about: Carbon that stands a furnace. Molten iron turns some of it to diamond.
    aliases: [carbon]
    category: minerals
    color: ["#484c56", "#52565f", "#40444d"]
    carries: {carbon: 1}
    density: 2200
    moderates: 0.25
    captures: 0
    conductance: 100
    conductivity: 0.7
    hardness: 1
    durability: 6
    breaks_into: soot
  rust:
    about: Flakes off wet iron. Smelts back, and makes thermite with aluminium.
    aliases: [iron_oxide]
    category: minerals
    color: ["#a8542c", "#964826", "#b86436"]
    grain: 0.5
    move: powder
    density: 5200
    conductivity: 0.1
    hardness: 0.2
  verdigris:
    about: The green of weathered copper. Colours a flame.
    aliases: [patina]
    category: minerals
    color: ["#5cb89c", "#50aa90", "#6cc4a8"]
    density: 3800
    hardness: 0.2
    above: {temperature: 300, becomes: copper_oxide}
    durability: 3
  copper_oxide:
    about: Black scale from hot copper. Hydrogen or carbon makes it copper again.
    category: minerals
    color: ["#3c3234", "#463a3a"]
    grain: 0.5
    move: powder
    density: 6300
    hardness: 0.2
  zinc_oxide:
    about: White ash of zinc. Carbon makes it zinc again.
    category: minerals
    color: ["#efeee0", "#e6e4d2"]
    grain: 0.5
    move: powder
    density: 5600
    hardness: 0.2
  magnesium_oxide:
    about: White ash of magnesium. A mild base.
    category: minerals
    color: ["#f4f2f2", "#e8e6e8"]
    grain: 0.5
    carries: {base: 0.3}
    move: powder
    density: 3580
    conductivity: 0.1
  tarnish:
    about: Blackened silver. Heat or damp aluminium brightens it.
    category: minerals
    color: ["#4a4450", "#544c58"]
    density: 7200
    conductivity: 0.4
    hardness: 0.8
    above: {temperature: 500, becomes: silver}
    durability: 3
  slag:
    about: Furnace waste. With slaked lime it makes cement.
    category: minerals
    color: ["#5c6058", "#4e524c", "#6a6c62"]
    grain: 0.5
    tags: [mineral]
    move: powder
    density: 2800
    conductivity: 0.08
    hardness: 0.6
    above: {temperature: 1350, becomes: lava, latent: 60}
