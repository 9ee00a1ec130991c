# Things to build with.
materials:
  glass:
    about: Proof against acid. Melts in a furnace, and shatters if quenched.
    category: building
    color: ["#8fbfc4", "#94c3c8"]
    opacity: 0.6
    grain: 0.08
    tags: [glassy]
    density: 2500
    refracts: 1.5
    conductivity: 0.15
    hardness: 1
    above: {temperature: 1000, becomes: molten_glass, latent: 40}
    durability: 5
    breaks_into: broken_glass
    friction: 0.4
  brick:
    about: Stands great heat and passes little of it.
    aliases: [masonry]
    category: building
    color: ["#a8553c", "#9e4d37", "#b05d42"]
    tags: [mineral]
    density: 1900
    conductivity: 0.06
    hardness: 0.85
    above: {temperature: 1800, becomes: lava, latent: 100}
    durability: 14
    breaks_into: rubble
  cement:
    about: Mix it with water, and it sets as concrete.
    aliases: [cement_powder]
    category: building
    color: ["#a4a49c", "#9a9a93"]
    grain: 0.3
    move: powder
    density: 1500
    hardness: 0.3
  wet_concrete:
    about: Pours slowly, and sets in a few seconds.
    category: building
    color: ["#767a78", "#797d7b"]
    grain: 0.25
    move: liquid
    density: 2300
    viscosity: 20000
    watery: 0.2
    yield_stress: 100
    sets: 10
    heat_capacity: 2
    lifetime: {ticks: [300, 500], becomes: concrete}
  concrete:
    about: Strong and cheap, but crumbles in a fierce fire.
    category: building
    color: ["#9a9c98", "#949692", "#a0a29e"]
    tags: [mineral]
    density: 2400
    captures: 0.15
    conductivity: 0.12
    hardness: 0.7
    above: {temperature: 1100, becomes: {gravel: 2, quicklime: 1}, latent: 80}
    durability: 22
    breaks_into: gravel
  mortar:
    about: Lime and sand. Sets slowly into sandstone.
    category: building
    color: ["#c8bea4", "#c2b89e"]
    move: sturdy
    density: 1900
    hardness: 0.3
    lifetime: {ticks: [600, 900], becomes: sandstone}
    durability: 6
  plaster:
    about: Water sets it into a block, with a little warmth.
    category: building
    color: ["#f0e6dc", "#e8ddd2"]
    grain: 0.2
    move: powder
    density: 1200
  plasterwork:
    about: Set plaster. Holds back a fire until it has dried to powder.
    aliases: [drywall, stucco]
    category: building
    color: ["#e4dcd4", "#dfd6ce"]
    grain: 0.12
    density: 1300
    conductivity: 0.04
    heat_capacity: 3
    hardness: 0.4
    above: {temperature: 300, becomes: plaster, latent: 200}
    durability: 6
    breaks_into: dust
  adobe:
    about: Mud and straw. Keeps out heat, but not rain.
    aliases: [mud_brick]
    category: building
    color: ["#b48c5c", "#aa8254"]
    density: 1600
    conductivity: 0.04
    hardness: 0.5
    above: {temperature: 700, becomes: brick}
    durability: 8
    breaks_into: soil
  pottery:
    about: Fired clay. Stands acid and heat, and molten salt glazes it.
    aliases: [ceramic, terracotta, baked_clay]
    category: building
    color: ["#cc7448", "#c66e44"]
    grain: 0.15
    tags: [mineral]
    density: 2000
    conductivity: 0.1
    hardness: 1
    above: {temperature: 1700, becomes: lava, latent: 100}
    durability: 6
    breaks_into: rubble
  porcelain:
    about: Glazed pottery. Stands more heat than any melt has.
    aliases: [china]
    category: building
    color: ["#e8ecf0", "#dfe5ec"]
    grain: 0.08
    density: 2400
    conductivity: 0.1
    hardness: 1
    durability: 6
    breaks_into: rubble
  plank:
    extends: wood
    about: Timber that falls unless it is held. Floats.
    aliases: [board]
    category: building
    color: ["#b8864c", "#b07e46", "#c08e54"]
    move: supported
    density: 550
    durability: 8
    breaks_into: {sawdust: 2, empty: 1}
  paper:
    about: Burns at once, takes ink, and falls apart in water.
    aliases: [cardboard]
    category: building
    color: ["#ece4d0", "#e6ddc8"]
    grain: 0.12
    tags: [organic, litter]
    density: 800
    conductivity: 0.05
    sheet: true
    burn: {ignites: 233, ticks: 14, heat: 600, becomes: {ash: 1, empty: 5}}
    durability: 2
  pulp:
    about: Wet fibres that dry into paper.
    category: building
    color: ["#c4bca8", "#bfb7a2"]
    grain: 0.3
    move: liquid
    density: 1050
    viscosity: 30000
    yield_stress: 10
    heat_capacity: 2
    above: {temperature: 80, becomes: paper, latent: 60}
  sponge:
    about: Drinks water until it is full.
    category: building
    color: ["#e8c858", "#d8b444", "#f0d670"]
    grain: 0.7
    tags: [organic]
    density: 100
    conductivity: 0.03
    burn: {ignites: 280, ticks: 30, heat: 500, becomes: empty}
    durability: 2
  wet_sponge:
    about: Passes water on to dry sponge, and gives it up as steam.
    category: building
    color: ["#a89c48", "#988c40"]
    grain: 0.7
    tags: [wet]
    density: 1000
    heat_capacity: 3
    above: {temperature: 100, becomes: sponge, latent: 150}
    emits: {material: steam, above: 95, chance: 0.1, becomes: sponge}
    durability: 2
  glue:
    about: Flows slowly, then sets hard.
    aliases: [adhesive]
    category: building
    color: ["#e8e4cc", "#ebe7d0"]
    grain: 0.08
    tags: [sticky]
    move: liquid
    density: 1100
    viscosity: 8000
    watery: 0.5
    yield_stress: 1
    sets: 8
    lifetime: {ticks: [400, 700], becomes: resin}
  resin:
    about: Set glue. Burns brightly, and alcohol softens it.
    aliases: [sap, amber, epoxy]
    category: building
    color: ["#d89838", "#e0a444"]
    opacity: 0.9
    grain: 0.15
    tags: [organic]
    density: 1080
    conductivity: 0.05
    hardness: 0.8
    burn: {ignites: 300, ticks: 90, heat: 750, becomes: soot}
    durability: 9
  rubber:
    about: Insulates, and burns with black smoke.
    aliases: [insulator, insulation]
    category: building
    color: ["#3c3c44", "#42424a"]
    grain: 0.12
    density: 1100
    conductivity: 0.02
    hardness: 1
    burn: {ignites: 320, ticks: 200, heat: 700, becomes: {soot: 1, smoke: 1}}
    durability: 18
    friction: 1.2
    springiness: 0.8
  rubber_ball:
    extends: rubber
    about: Bounces about for ever.
    aliases: [ball, bouncy_ball]
    category: building
    color: ["#e0504c", "#4c90d8", "#f0c040"]
    move: bounce
    density: 1100
  latex:
    about: Milky sap. Sulfur cures it to rubber, and acid curdles it into balls.
    category: building
    color: ["#ece8d8", "#efebdc"]
    grain: 0.08
    tags: [sticky]
    move: liquid
    density: 950
    viscosity: 200
    watery: 0.4
    burn: {ignites: 320, ticks: 60, heat: 600, becomes: soot}
  plastic:
    about: Proof against every acid, but melts early.
    aliases: [polymer]
    category: building
    color: ["#d86478", "#db697c"]
    grain: 0.08
    density: 950
    conductivity: 0.04
    hardness: 1
    above: {temperature: 160, becomes: molten_plastic, latent: 40}
    durability: 9
  asphalt:
    about: Gravel bound with tar. Softens again in great heat.
    aliases: [tarmac, road]
    category: building
    color: ["#3a3a42", "#44444b", "#323239"]
    grain: 0.6
    density: 2300
    conductivity: 0.1
    hardness: 0.9
    above: {temperature: 250, becomes: {tar: 1, gravel: 2}, latent: 40}
    durability: 13
    breaks_into: gravel
  broken_glass:
    about: Shards that melt back into glass.
    aliases: [shards, glass_shard]
    category: building
    color: ["#a8d4d8", "#88b8c0", "#d0ecee"]
    grain: 0.7
    tags: [glassy]
    move: powder
    density: 2400
    conductivity: 0.15
    hardness: 1
    above: {temperature: 1000, becomes: molten_glass, latent: 40}
  green_glass:
    extends: glass
    about: Glass stained by iron.
    category: building
    color: ["#4ca068", "#52a66e"]
    opacity: 0.8
  blue_glass:
    extends: glass
    about: Glass stained by copper.
    category: building
    color: ["#3c88c8", "#428ecd"]
    opacity: 0.8
  red_glass:
    extends: glass
    about: Glass stained by gold.
    category: building
    color: ["#c83c58", "#cd425e"]
    opacity: 0.8
  canvas:
    about: Light cloth for sails and tents. Burns fast.
    aliases: [cloth, fabric]
    category: building
    color: ["#ece4d0", "#e6ddc8"]
    grain: 0.1
    tags: [organic]
    density: 60
    conductivity: 0.05
    durability: 3
    burn: {ignites: 250, ticks: 25, heat: 600, becomes: {ash: 1, empty: 7}}
  cork:
    about: Floats high in the water as a rigid body, and bounces a little.
    category: building
    color: ["#c89858", "#b8864a", "#d4a868"]
    grain: 0.5
    tags: [organic]
    density: 240
    conductivity: 0.03
    durability: 5
    breaks_into: sawdust
    springiness: 0.4
    burn: {ignites: 300, ticks: 120, heat: 550, becomes: {ash: 1, empty: 3}}
