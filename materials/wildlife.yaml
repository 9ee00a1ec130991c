# Creatures. What each does with its turn is in scripts/hooks/creatures.lua.
scripts: [../scripts/hooks/creatures.lua]

materials:
  ant:
    about: Walks, climbs, tunnels through loose ground, and eats any food.
    category: creatures
    color: "#c0502c"
    tags: [creature, insect, lands]
    density: 1050
    fields: {heading: 0}
    hooks: {tick: {call: ant, every: 4}}
    above: {temperature: 70, becomes: ash}
    durability: 2
    pushed_aside: true
  fish:
    about: Swims, grazes on algae, and cannot live out of water.
    category: creatures
    color: ["#f49038", "#f8b058"]
    tags: [creature, swims]
    density: 1000
    fields: {heading: 0, climb: 0, breath: 0}
    hooks: {tick: {call: fish, every: 4}}
    above: {temperature: 45, becomes: bone}
    durability: 2
    pushed_aside: true
  bird:
    about: Flies about, and eats insects and seeds.
    category: creatures
    color: "#e8e4dc"
    tags: [creature, lands]
    density: 400
    fields: {heading: 0, climb: 0}
    hooks: {tick: {call: bird, every: 2}}
    above: {temperature: 120, becomes: {bone: 1, ash: 1}}
    durability: 2
    pushed_aside: true
  bee:
    about: Carries nectar from flowers, and makes honey at a hive.
    aliases: [wasp]
    category: creatures
    color: "#f8c828"
    tags: [creature, insect, lands]
    density: 300
    fields: {heading: 0, climb: 0, nectar: 0}
    hooks: {tick: {call: bee, every: 2}}
    above: {temperature: 70, becomes: ash}
    durability: 2
    pushed_aside: true
  hive:
    about: Sends out a few bees, who fill the space beneath it with honey.
    aliases: [beehive]
    category: creatures
    color: ["#c89440", "#b88434"]
    tags: [organic]
    density: 600
    conductivity: 0.05
    fields: {bees: 0}
    hooks: {tick: {call: hive, every: 60}}
    above: {temperature: 90, becomes: {molten_wax: 1, honey: 1}}
    durability: 3
  worm:
    about: Burrows through soil, and turns litter into compost.
    aliases: [earthworm]
    category: creatures
    color: "#e0908c"
    tags: [creature]
    move: sturdy
    density: 1100
    fields: {heading: 0}
    hooks: {tick: {call: worm, every: 10}}
    above: {temperature: 60, becomes: compost}
  termite:
    about: Eats its way through wood and leaves sawdust.
    category: creatures
    color: "#e8d4a8"
    tags: [creature, insect, lands]
    density: 1050
    fields: {heading: 0}
    hooks: {tick: {call: termite, every: 5}}
    above: {temperature: 70, becomes: ash}
    durability: 2
    pushed_aside: true
  snail:
    about: Creeps along eating greenery. Salt leaves only its shell.
    aliases: [slug]
    category: creatures
    color: "#b89468"
    tags: [creature]
    density: 1100
    fields: {heading: 0}
    hooks: {tick: {call: snail, every: 20}}
    above: {temperature: 60, becomes: shell}
    durability: 2
    pushed_aside: true
  firefly:
    about: Wanders through the air, glowing.
    category: creatures
    color: ["#e4f870", "#b8d848", "#687830"]
    glow: 0.9
    flicker: 0.05
    tags: [creature, insect, lands]
    density: 300
    fields: {heading: 0, climb: 0}
    hooks: {tick: {call: flutter, every: 5}}
    above: {temperature: 70, becomes: ash}
    durability: 2
    pushed_aside: true
  caterpillar:
    about: Eats leaves until it is ready to be a butterfly.
    category: creatures
    color: "#a8d848"
    tags: [creature, insect, lands]
    density: 1000
    fields: {heading: 0, meals: 0}
    hooks: {tick: {call: caterpillar, every: 10}}
    above: {temperature: 60, becomes: ash}
    durability: 2
    pushed_aside: true
  butterfly:
    about: Flutters about, and pollinates flowers.
    aliases: [moth]
    category: creatures
    color: ["#f49ad0", "#f8c0e0"]
    flicker: 0.3
    tags: [creature, insect, lands]
    density: 200
    fields: {heading: 0, climb: 0}
    hooks: {tick: {call: flutter, every: 3}}
    above: {temperature: 60, becomes: ash}
    durability: 2
    pushed_aside: true
  frogspawn:
    about: Hatches into tadpoles in fresh water.
    category: creatures
    color: ["#a8c0b0", "#586860"]
    grain: 0.5
    tags: [food]
    move: powder
    density: 1020
    above: {temperature: 45, becomes: water}
  tadpole:
    about: Swims for a while, and grows into a frog.
    category: creatures
    color: "#4c5040"
    tags: [creature, swims]
    density: 1000
    fields: {heading: 0, climb: 0, breath: 0}
    hooks: {tick: {call: fish, every: 6}}
    lifetime: {ticks: [900, 1500], becomes: frog}
    above: {temperature: 45, becomes: compost}
    durability: 2
    pushed_aside: true
  frog:
    about: Hops, swims, and eats insects.
    aliases: [toad]
    category: creatures
    color: "#58c060"
    tags: [creature]
    density: 990
    fields: {heading: 0, leap: 0}
    hooks: {tick: {call: frog, every: 2}}
    above: {temperature: 60, becomes: bone}
    durability: 2
    pushed_aside: true
  jellyfish:
    about: Drifts and glows in the sea, and stings fish.
    category: creatures
    color: ["#d8a8f4", "#c090e8"]
    glow: 0.6
    flicker: 0.05
    tags: [creature, swims]
    density: 1020
    fields: {heading: 0, climb: 0, breath: 0}
    hooks: {tick: {call: fish, every: 16}}
    above: {temperature: 40, becomes: water}
    durability: 2
    pushed_aside: true
  bone:
    about: What a creature leaves. Acid softens it into glue.
    aliases: [skeleton]
    category: creatures
    color: ["#e8e0c8", "#dcd2b8"]
    grain: 0.5
    carries: {nutrient: 1}
    move: powder
    density: 1900
    hardness: 0.3
    above: {temperature: 900, becomes: quicklime}
  shell:
    about: Fizzes in acid, and roasts to quicklime.
    aliases: [seashell]
    category: creatures
    color: ["#f0d8c4", "#e4c4b0"]
    grain: 0.5
    carries: {carbonate: 1}
    move: powder
    density: 2700
    hardness: 0.2
    above: {temperature: 850, becomes: quicklime, latent: 40}
