# The bundled pack itself, and the two materials that every world has.
pack: {id: base, version: 0.1.0}

defaults:
  burn: {flame: fire, smoke: smoke, quenched_by: {tag: wet}}
  explodes: {flame: {fire: 5, smoke: 1}}

materials:
  empty:
    about: Open air.
    aliases: [air, nothing, erase, vacuum]
    category: basics
    color: "#0e1320"
    move: gas
    density: 1.2
    conductivity: 0.02
  wall:
    about: Holds anything, passes no heat, and never changes.
    aliases: [bedrock, barrier, indestructible]
    category: basics
    color: ["#4a5268", "#464e63"]
    density: 10000
    captures: 1
    conductivity: 0
    hardness: 1
    tags: [starter]
    grain: 0.1
    durability: 1000000
    anchored: true
