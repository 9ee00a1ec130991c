# Plants and fungi. Growing tips carry their own plan, and leave stems behind them.
scripts: [../scripts/hooks/plants.lua]

materials:
  acorn:
    about: Grows into a broad tree on fertile ground.
    aliases: [oak, tree_seed]
    category: plants
    color: ["#a06c34", "#8c5c2c"]
    grain: 0.5
    tags: [organic, grain]
    move: powder
    density: 1150
    burn: {ignites: 280, ticks: 30, heat: 500, becomes: ash}
  pine_cone:
    about: Grows into a pine on fertile ground.
    aliases: [pinecone]
    category: plants
    color: ["#7c5438", "#6a462e"]
    grain: 0.5
    tags: [organic]
    move: powder
    density: 1050
    burn: {ignites: 280, ticks: 50, heat: 600, becomes: ash}
  grass_seed:
    about: Sprouts into grass on any damp ground.
    category: plants
    color: ["#b8bc70", "#a8ac60"]
    grain: 0.5
    tags: [organic, grain]
    move: powder
    density: 1050
    burn: {ignites: 250, ticks: 10, heat: 500, becomes: empty}
  grass:
    about: Creeps over damp ground and sends up blades.
    category: plants
    color: ["#6cae48", "#7cba52", "#5ea040"]
    tags: [organic, greenery]
    density: 500
    conductivity: 0.25
    burn: {ignites: 230, ticks: [15, 35], heat: 520, becomes: {ash: 1, empty: 9}, catches: 0.2}
    durability: 1
  leaf:
    about: Turns carbon dioxide into oxygen. Withers in frost.
    aliases: [leaves, foliage]
    category: plants
    color: ["#4c9444", "#5ea84c", "#3e823e", "#72b454"]
    grain: 0.45
    tags: [organic, greenery]
    density: 500
    conductivity: 0.15
    burn: {ignites: 240, ticks: [20, 50], heat: 560, becomes: {ember: 1, empty: 14}, catches: 0.15}
    below: {temperature: -5, becomes: dead_leaf}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  needles:
    about: Evergreen, proof against frost, and quick to burn.
    category: plants
    color: ["#2c6c50", "#347a58", "#265e48"]
    grain: 0.45
    tags: [organic, greenery]
    density: 500
    conductivity: 0.15
    burn: {ignites: 220, ticks: [16, 40], heat: 700, becomes: {ember: 1, empty: 10}, catches: 0.2}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  dead_leaf:
    about: Tinder. Rots to compost when damp.
    category: plants
    color: ["#c07c34", "#a8602c", "#d09a40"]
    grain: 0.5
    tags: [organic, litter]
    move: powder
    density: 250
    conductivity: 0.04
    burn: {ignites: 200, ticks: 12, heat: 560, becomes: {ash: 1, empty: 6}}
  flower:
    about: Feeds bees, and sets seed once they have called.
    aliases: [poppy, rose]
    category: plants
    color: ["#e8688c", "#f0849c"]
    tags: [organic, greenery, blossom]
    density: 400
    conductivity: 0.06
    burn: {ignites: 220, ticks: 8, heat: 450, becomes: empty}
    below: {temperature: -2, becomes: dead_leaf}
    durability: 1
  buttercup:
    extends: flower
    about: A yellow flower.
    category: plants
    color: ["#f4cc40", "#f8dc68"]
    durability: 1
  cornflower:
    extends: flower
    about: A blue flower. Acid turns it pink.
    category: plants
    color: ["#7c94f0", "#98a8f4"]
    durability: 1
  stem:
    about: Holds up a flower.
    category: plants
    color: ["#58a04c", "#4e9446"]
    tags: [organic, greenery]
    density: 600
    conductivity: 0.08
    burn: {ignites: 240, ticks: 14, heat: 500, becomes: {ash: 1, empty: 9}}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  fruit:
    about: Hangs while it is held. Yeast or sugar turns it to juice.
    aliases: [apple, berry]
    category: plants
    color: ["#e04838", "#ec6040"]
    tags: [organic, food, perishable]
    carries: {sugar: 1}
    move: supported
    density: 900
    above: {temperature: 100, becomes: {steam: 1, syrup: 1}, latent: 80}
  wheat_seed:
    about: Grows into wheat on fertile ground. Gravel grinds it to flour.
    category: plants
    color: ["#d8b468", "#cca658"]
    grain: 0.5
    tags: [organic, grain]
    carries: {starch: 1}
    move: powder
    density: 1200
    burn: {ignites: 250, ticks: 15, heat: 500, becomes: ash}
  wheat:
    about: A ripe ear. Falling gravel threshes it.
    category: plants
    color: ["#e8c860", "#dcb850"]
    tags: [organic, food]
    density: 400
    conductivity: 0.05
    burn: {ignites: 220, ticks: 10, heat: 600, becomes: {ash: 1, empty: 6}}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  straw:
    about: Dry stalks. Burns fast, and binds mud into adobe.
    aliases: [hay]
    category: plants
    color: ["#c8b060", "#bca454"]
    tags: [organic, litter]
    density: 150
    conductivity: 0.25
    burn: {ignites: 210, ticks: [25, 60], heat: 620, becomes: {ash: 1, empty: 8}}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  vine:
    about: Lets down leafy strands where water runs over it.
    aliases: [ivy, creeper]
    category: plants
    color: ["#3c8c54", "#48985c"]
    tags: [organic, greenery]
    density: 600
    conductivity: 0.08
    burn: {ignites: 240, ticks: 20, heat: 520, becomes: {ash: 1, empty: 9}}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  moss:
    about: Creeps over stone near water.
    category: plants
    color: ["#5c8438", "#6a9240", "#507630"]
    grain: 0.6
    tags: [organic, greenery]
    density: 400
    conductivity: 0.04
    burn: {ignites: 260, ticks: 25, heat: 420, becomes: {ash: 1, empty: 9}}
    durability: 1
  algae:
    about: Floats, spreads on fed water, and feeds fish.
    category: plants
    color: ["#4c9c6c", "#56a674"]
    grain: 0.4
    tags: [organic, greenery]
    move: powder
    density: 980
    burn: {ignites: 280, ticks: 10, heat: 400, becomes: empty}
  kelp:
    about: Grows up through the sea in swaying ropes.
    aliases: [seaweed]
    category: plants
    color: ["#5c7c34", "#6c8a3a"]
    tags: [organic, greenery]
    density: 1020
    burn: {ignites: 300, ticks: 20, heat: 400, becomes: {ash: 1, washing_soda: 1}}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  coral:
    about: Branches slowly through salt water, and bleaches if that gets warm.
    category: plants
    color: ["#f07c6c", "#f49480", "#e46a64"]
    carries: {carbonate: 1}
    density: 2200
    hardness: 0.2
    above: {temperature: 40, becomes: limestone}
    durability: 7
    breaks_into: chalk
  cactus:
    about: Swells with the water that it drinks, and stands in dry sand.
    category: plants
    color: ["#58a078", "#4c926c"]
    tags: [organic, greenery]
    density: 900
    conductivity: 0.06
    heat_capacity: 2
    burn: {ignites: 350, ticks: 60, heat: 450, becomes: {steam: 1, ash: 1}}
    below: {temperature: -5, becomes: compost}
    durability: 2
    breaks_into: {dead_leaf: 1, empty: 2}
  mushroom:
    about: Feeds on dead wood and litter, and sheds spores.
    aliases: [fungus, toadstool]
    category: plants
    color: ["#d8b494", "#c89c7c", "#ecdcc4"]
    tags: [organic, food, fungus]
    density: 500
    burn: {ignites: 260, ticks: 20, heat: 420, becomes: empty}
    lifetime: {ticks: [3000, 6000], becomes: {compost: 1, spore: 1}}
    durability: 1
  spore:
    about: Drifts, and starts mushrooms on compost or mould on food.
    category: plants
    color: ["#a89c78", "#b4a884"]
    opacity: 0.8
    grain: 0.1
    tags: [fungus]
    move: gas
    density: 1.3
    lifetime: {ticks: [300, 900]}
    burn: {ignites: 200, ticks: 2, heat: 500, becomes: empty}
  mould:
    about: Spreads over food and leaves compost. Salt, acid and heat stop it.
    aliases: [mold, mildew]
    category: plants
    color: ["#7ca090", "#94b4a0", "#688c80"]
    grain: 0.7
    tags: [organic, fungus]
    density: 300
    lifetime: {ticks: [900, 2400], becomes: {compost: 3, spore: 1, empty: 2}}
    above: {temperature: 70, becomes: dust}
    durability: 1

  # Growing tips. Each lasts only until its plant is grown.
  shoot:
    about: The growing tip of a flower.
    category: plants
    color: "#9cd868"
    tags: [organic, greenery, tip]
    density: 600
    burn: {ignites: 240, ticks: 10, heat: 500, becomes: empty}
    fields: {left: 0, lean: 0, drift: 0}
    hooks: {tick: {call: grow_flower, every: 6}}
    durability: 1
  sapling:
    about: The growing tip of a broad tree.
    category: plants
    color: "#8ccc5c"
    tags: [organic, greenery, tip]
    density: 650
    burn: {ignites: 260, ticks: 20, heat: 550, becomes: empty}
    fields: {left: 0, lean: 0, drift: 0, rank: 0, span: 0}
    hooks: {tick: {call: grow_tree, every: 3}}
    durability: 1
  pine_shoot:
    about: The growing tip of a pine.
    category: plants
    color: "#5cb078"
    tags: [organic, greenery, tip]
    density: 650
    burn: {ignites: 240, ticks: 20, heat: 600, becomes: empty}
    fields: {left: 0, span: 0}
    hooks: {tick: {call: grow_pine, every: 5}}
    durability: 1
  vine_shoot:
    about: The growing tip of a vine. Hang it from a ceiling.
    category: plants
    color: "#78c878"
    tags: [organic, greenery, tip]
    density: 600
    burn: {ignites: 240, ticks: 10, heat: 500, becomes: empty}
    fields: {left: 0}
    hooks: {tick: {call: grow_vine, every: 8}}
    durability: 1
  wheat_shoot:
    about: The growing tip of wheat.
    category: plants
    color: "#b0cc60"
    tags: [organic, greenery, tip]
    density: 500
    burn: {ignites: 230, ticks: 10, heat: 500, becomes: empty}
    emits: {material: {wheat_shoot: 7, wheat: 1}, direction: up, chance: 0.06, becomes: straw}
    lifetime: {ticks: [300, 400], becomes: wheat}
    durability: 1
  grass_shoot:
    about: The growing tip of a blade of grass.
    category: plants
    color: "#94d060"
    tags: [organic, greenery, tip]
    density: 500
    burn: {ignites: 230, ticks: 10, heat: 500, becomes: empty}
    emits: {material: {grass_shoot: 3, grass: 2}, direction: up, chance: 0.04, becomes: grass}
    lifetime: {ticks: [100, 200], becomes: grass}
    durability: 1
  kelp_shoot:
    about: The growing tip of kelp. Plant it on the sea bed.
    category: plants
    color: "#90ac48"
    tags: [organic, greenery, tip]
    move: sturdy
    density: 1100
    emits: {material: {kelp_shoot: 24, kelp: 1}, direction: [up, up_left, up_right],
      replaces: water, chance: 0.05, becomes: kelp}
    lifetime: {ticks: [900, 1200], becomes: kelp}
