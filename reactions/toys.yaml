# What the toys in materials/toys.yaml do at a touch.
reactions:
  - {id: filings_cling, a: {has: magnetism}, b: {exactly: iron_filings},
     becomes: [keep, clinging_filings]}
  - {id: filings_chain, a: clinging_filings, b: {exactly: iron_filings},
     becomes: [keep, clinging_filings],
     when: {a: {links_to_magnet: {max: 4}}, near: {has: magnetism}, radius: 5},
     inherit: {b: [links_to_magnet]}, add: {b: {links_to_magnet: 1}}}

  - {id: plasma_feeds, a: plasma, b: hydrogen, becomes: [keep, plasma], chance: 0.3}
  - {id: plasma_lights_neon, a: plasma, b: {exactly: neon}, becomes: [keep, glowing_neon]}

  - {id: virus_spreads, a: virus, becomes: [keep, virus], chance: 2%, set: {b: {host: $b}},
     b: {move: [liquid, powder, sturdy], except: &immune [virus, healing_virus, &cures [antidote,
         soap, soapy_water, alcohol, bleach], ash, glass, antimatter, {has: anchored}]}}
  - {id: virus_crusts, a: virus, b: {move: [static, supported], except: *immune},
     becomes: [keep, virus_crust], chance: 2%, set: {b: {host: $b}}}
  - {id: virus_is_cured, a: *cures, b: virus, becomes: [empty, healing_virus]}
  - {id: cure_spreads, a: healing_virus, b: virus, becomes: [keep, healing_virus]}
  - {id: cure_leaps_gaps, a: virus, b: [empty, {except: virus}], becomes: [healing_virus, keep],
     when: {near: healing_virus}}
  - {id: host_recovers, a: healing_virus, b: [empty, {except: virus}], chance: 10%,
     when: {without: virus}, set: {a: {material: $a.host}}}

  - {id: black_hole_swallows, a: black_hole, b: {except: [horizon_glow, {has: anchored}]},
     becomes: [keep, empty]}

  - {id: annihilation, a: antimatter, becomes: [annihilation, empty],
     b: {except: [antimatter, annihilation, plasma, fire, {has: [anchored, magnetism]}]}}

tests:
  - name: a magnet lifts filings, and leaves sand
    scene:
      size: [40, 24]
      steps:
        - fill: {material: magnet, rect: [14, 4, 12, 3]}
        - fill: {material: iron_filings, rect: [16, 23, 8, 1]}
        - fill: {material: sand, rect: [24, 23, 8, 1]}
        - {at: 300, fill: {material: empty, rect: [0, 14, 40, 10]}}
    ticks: 301
    expect: {clinging_filings: 8, sand: 0}
  - name: filings drop from a magnet that is heated past its Curie point
    scene:
      size: [16, 16]
      steps:
        - fill: {material: iron_filings, rect: [4, 5, 8, 1]}
        - fill: {material: magnet, rect: [4, 4, 8, 1]}
        - {at: 20, set: {field: temperature, value: 1000, rect: [4, 4, 8, 1]}}
    ticks: 30
    expect: {magnet: 0, clinging_filings: 0, iron: 8}
  - name: lightning passes a nearer rod and a taller pole, for the tallest conductor
    scene:
      size: [100, 80]
      steps:
        - fill: {material: copper, rect: [50, 60, 1, 20]}
        - fill: {material: stone, rect: [60, 30, 1, 50]}
        - fill: {material: copper, rect: [15, 45, 1, 35]}
        - fill: {material: lightning, rect: [50, 2, 1, 1]}
        - {at: 2, fill: {material: gold, over: lightning_channel, rect: [15, 44, 1, 1]}}
        - {at: 2, fill: {material: silver, over: lightning_channel, rect: [45, 55, 10, 25]}}
    ticks: 3
    expect: {gold: 1, silver: 0, lightning: 0}
  - name: lightning fuses sand
    scene:
      size: [40, 40]
      steps:
        - fill: {material: sand, rect: [0, 30, 40, 10]}
        - fill: {material: lightning, rect: [20, 2, 1, 1]}
    ticks: 600
    expect: {glass: {min: 1}, lightning_channel: 0}
  - name: plasma melts iron, and is soon gone
    scene:
      size: [16, 16]
      steps:
        - fill: {material: plasma}
        - fill: {material: iron, rect: [6, 6, 4, 1]}
    ticks: 400
    expect: {plasma: 0, iron: {max: 0}}
  - name: a magnet keeps plasma through a wall
    scene:
      size: [8, 8]
      params: {heat.cooling: 0}
      steps:
        - fill: {material: magnet}
        - fill: {material: wall, rect: [1, 1, 6, 6]}
        - fill: {material: plasma, rect: [2, 2, 4, 4]}
    ticks: 400
    expect: {plasma: 16}
  # A fall of 40 cells at 0.4 a tick each tick ends at 5.7 cells a tick, which lifts it 40 again.
  - name: a grain that falls into a portal leaps as high out of the other
    scene:
      size: [21, 60]
      steps:
        - fill: {material: wall, rect: [10, 0, 1, 60]}
        - fill: {material: portal, rect: [0, 59, 10, 1]}
        - fill: {material: orange_portal, rect: [11, 59, 10, 1]}
        - fill: {material: sand, rect: [5, 18, 1, 1]}
        - {every: 1, fill: {material: gold, over: sand, rect: [11, 0, 10, 14]}}
        - {every: 1, fill: {material: silver, over: sand, rect: [11, 14, 10, 14]}}
    ticks: 40
    expect: {silver: 1, gold: 0}
  - name: portals of different tints are not joined
    scene:
      size: [21, 12]
      steps:
        - fill: {material: wall, rect: [10, 0, 1, 12]}
        - fill: {material: portal, rect: [0, 11, 10, 1], tint: "#00ff00"}
        - fill: {material: orange_portal, rect: [11, 11, 10, 1]}
        - fill: {material: sand, rect: [0, 5, 10, 1]}
        - {every: 1, fill: {material: gold, over: sand, rect: [11, 0, 10, 12]}}
    ticks: 60
    expect: {sand: 10}
  - name: water falls through a loop of portals for ever, and none is lost
    scene:
      size: [8, 40]
      steps:
        - fill: {material: orange_portal, rect: [0, 0, 8, 1]}
        - fill: {material: portal, rect: [0, 39, 8, 1]}
        - fill: {material: water, rect: [0, 10, 8, 3]}
    ticks: 600
    expect: {water: 24, momentum.fastest: {min: 3}}
  - name: a virus takes all but glass
    scene:
      size: [16, 8]
      steps:
        - fill: {mix: {brick: 0.5, gold: 0.5}}
        - fill: {material: glass, rect: [0, 7, 16, 1]}
        - fill: {material: virus, rect: [0, 0, 1, 1]}
    ticks: 900
    expect: {brick: 0, gold: 0, glass: 16}
  - name: one drop of antidote gives back all that a virus took
    scene:
      size: [16, 8]
      steps:
        - fill: {material: brick, rect: [0, 0, 8, 8]}
        - fill: {material: gold, rect: [8, 0, 8, 8]}
        - fill: {material: virus, rect: [0, 0, 1, 1]}
        - {at: 600, fill: {material: antidote, rect: [0, 0, 1, 1]}}
    ticks: 900
    expect: {brick: 63, gold: 64, virus: 0, virus_crust: 0, healing_virus: 0}
  - name: a black hole lifts sand and water, and spares what a wall shields
    scene:
      size: [60, 40]
      steps:
        - fill: {material: black_hole, circle: [20, 12, 3]}
        - fill: {mix: {sand: 0.5, water: 0.5}, rect: [0, 36, 40, 4]}
        - fill: {material: wall, rect: [40, 0, 1, 40]}
        - fill: {material: salt, rect: [41, 38, 19, 2]}
    ticks: 900
    expect: {sand: 0, water: 0, wet_sand: 0, salt: 38, wall: 40}
  - name: antimatter ends in the matter that it touches
    scene:
      size: [32, 32]
      steps:
        - fill: {material: steel, rect: [0, 24, 32, 8]}
        - fill: {material: antimatter, rect: [14, 20, 4, 1]}
    ticks: 300
    expect: {antimatter: 0, annihilation: 0, steel: {max: 252}}
  - name: a magnet holds antimatter
    scene:
      size: [8, 8]
      steps:
        - fill: {material: magnet, rect: [0, 7, 8, 1]}
        - fill: {material: antimatter, rect: [0, 0, 8, 2]}
    ticks: 100
    expect: {antimatter: 16}
