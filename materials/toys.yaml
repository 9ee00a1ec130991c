# Toys. None is true to physics. Their rules and tests are in reactions/toys.yaml.
scripts:
  - ../scripts/hooks/attraction.lua
  - ../scripts/hooks/lightning.lua
  - ../scripts/hooks/portals.lua

keys:
  magnetism: {unit: cells, min: 0, max: 64,
              help: "How far a material with the hook `magnet` draws iron grains, even through walls."}

materials:
  magnet:
    about: Draws iron filings, even through walls, and holds them. Above 770 it is plain iron.
    category: toys
    aliases: [lodestone, magnetite]
    color: ["#b83c44", "#ac363e"]
    grain: 0.15
    density: 7500
    conductivity: 0.5
    hardness: 0.8
    durability: 30
    magnetism: 28
    hooks: {tick: magnet}
    above: {temperature: 770, becomes: iron}
  clinging_filings:
    extends: iron_filings
    about: Iron filings that hang from a magnet, and drop when it is gone.
    category: toys
    color: ["#8c94a2", "#747c8a", "#a0a8b6"]
    move: static
    pushed_aside: true
    fields: {links_to_magnet: 1}
    without: {material: {has: magnetism}, radius: 6, becomes: iron_filings}
  lightning:
    about: Strikes the tallest conductor near it, or else the nearest high ground.
    category: toys
    aliases: [thunder, thunderbolt]
    color: "#f0f4ff"
    glow: 1
    density: 1
    pushed_aside: true
    hooks: {tick: lightning}
  lightning_channel:
    about: The white-hot path of a stroke, which is gone in a moment.
    category: toys
    color: ["#f4f6ff", "#d4dcff", "#b8c0ff"]
    glow: 1
    flicker: 0.6
    density: 1
    temperature: 450
    conductivity: 0
    pushed_aside: true
    lifetime: {ticks: [9, 13]}
  plasma:
    about: Hot enough to melt any metal, and fed by hydrogen. It lasts only near a magnet.
    category: toys
    aliases: [ionised_gas]
    color: ["#c070ff", "#e8a8ff", "#8c60ff", "#ffd8ff"]
    glow: 1
    flicker: 0.7
    move: gas
    density: 0.2
    temperature: 9000
    conductivity: 0.2
    conductance: 10
    below: {temperature: 1600, becomes: fire}
    without: {material: {has: magnetism}, radius: 8, becomes: {fire: 1, empty: 2}, chance: 3%}
  portal:
    about: What goes in comes out of an orange portal at the same speed. Tint a pair to set it apart.
    category: toys
    aliases: [teleporter, blue_portal, portal_in, wormhole]
    color: ["#2890ff", "#58b4ff", "#1c70e8"]
    glow: 0.6
    flicker: 0.2
    density: 3000
    conductivity: 0
    hardness: 1
    durability: 1000
    anchored: true
    hooks: {tick: portal}
  orange_portal:
    extends: portal
    about: The other end of a portal. Both ends work both ways.
    aliases: [portal_out]
    color: ["#ff8818", "#ffb048", "#f06c10"]
  virus:
    about: Turns what it touches into more of itself. Antidote, soap or alcohol cures it, and heat kills it.
    category: toys
    aliases: [plague, infection, grey_goo, gray_goo]
    tags: [infected]
    color: ["#e030c8", "#c020b0", "#f060d8"]
    flicker: 0.03
    move: liquid
    viscosity: 300
    density: 1100
    fields: {host: {type: material, keep: true}}
    above: {temperature: 400, becomes: ash}
  virus_crust:
    extends: virus
    about: Virus that has taken over something solid, and keeps its shape.
    color: ["#a82098", "#901888", "#c038b0"]
    move: static
  healing_virus:
    about: Cured virus. It passes the cure on, and then turns back into what it was.
    category: toys
    color: ["#b8f8d8", "#98f0c8"]
    glow: 0.3
    density: 1100
    fields: {host: {type: material, keep: true}}
  antidote:
    about: One drop cures all the virus that is joined to it.
    category: toys
    aliases: [cure, vaccine, antivirus, medicine]
    color: ["#50e0a8", "#58e6b0"]
    move: liquid
    density: 1150
  black_hole:
    about: Draws in loose matter from afar, tears at solids, and swallows all but walls and sources.
    category: toys
    aliases: [singularity, gravity_well]
    color: "#000000"
    grain: 0
    density: 10000
    conductivity: 0
    hardness: 1
    durability: 1000000
    anchored: true
    hooks: {tick: black_hole}
    emits: {material: horizon_glow, direction: around}
  horizon_glow:
    about: The light that rings a black hole.
    category: toys
    color: ["#ffb060", "#ffe0a8", "#e07838"]
    glow: 0.8
    flicker: 0.3
    move: gas
    conductivity: 0
    lifetime: {ticks: [3, 6]}
  antimatter:
    about: Destroys as much matter as there is of it, with a blast. Only walls and magnets hold it.
    category: toys
    aliases: [positron, antiparticle]
    color: ["#a8f0f8", "#70c8e8", "#e8ffff"]
    glow: 0.4
    flicker: 0.3
    move: powder
    density: 1500
    conductivity: 0
    hardness: 1
    durability: 20
  annihilation:
    about: The flash in which matter and antimatter end.
    category: toys
    color: "#ffffff"
    glow: 1
    temperature: 5000
    explodes: {radius: 4, strength: 35, heat: 2500, above: -273, flame: {plasma: 1, empty: 2}}
