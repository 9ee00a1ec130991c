# What feeds a fire, colours it and puts it out. Burning itself is each material's `burn`.
reactions:
  # Putting it out
  - {id: water_douses_flame, a: fire, b: {tag: wet}, becomes: [empty, keep], chance: 0.5}
  - {id: water_douses_embers, a: ember, b: {tag: wet}, becomes: [charcoal, {keep: 1, steam: 1}],
     chance: 0.5}
  - {id: water_douses_sparks, a: spark, b: {tag: wet}, becomes: [empty, keep], chance: 0.5}
  - {id: gas_stifles_flame, a: fire, b: {tag: stifling}, becomes: [empty, keep], chance: 0.5}
  - {id: gas_stifles_embers, a: ember, b: {tag: stifling}, becomes: [charcoal, keep], chance: 0.05}
  - {id: soda_stifles_flame, a: fire, b: baking_soda,
     becomes: [carbon_dioxide, {keep: 3, washing_soda: 1}], chance: 0.4}
  - {id: snow_douses_flame, a: fire, b: [snow, dry_ice], becomes: [empty, keep], chance: 0.3}
  - {id: water_spoils_gunpowder, a: [gunpowder, firework], b: {tag: wet},
     becomes: [{soot: 1, mud: 1}, keep], chance: 0.01}

  # Feeding it
  - {id: oxygen_feeds_flame, a: fire, b: [oxygen, ozone], becomes: [keep, white_fire], chance: 0.4}
  - {id: liquid_oxygen_feeds_flame, a: [fire, spark, ember], b: liquid_oxygen,
     becomes: [white_fire, white_fire], chance: 0.6}
  - {id: oxygen_revives_embers, a: ember, b: oxygen, becomes: [white_fire, fire], chance: 0.5}
  - {id: oxidiser_feeds_hot_fuel, a: {element: oxidiser}, b: {tag: fuel}, becomes: [fire, fire],
     chance: 0.3, when: {above: 300}, heat: 300}
  - {id: oxidiser_lights_phosphorus, a: {element: oxidiser}, b: phosphorus,
     becomes: [white_fire, smoke], chance: 0.2}
  - {id: saltpetre_burns_sugar, a: saltpetre, b: {element: sugar}, becomes: [lilac_fire, smoke],
     chance: 0.3, when: {above: 200}, heat: 300}
  - {id: iron_burns_in_oxygen, a: {tag: ferrous}, b: {element: oxidiser}, becomes: [spark, spark],
     chance: 0.2, when: {above: 900}, heat: 400}
  - {id: diamond_burns, a: [diamond, graphite], b: {element: oxidiser},
     becomes: [carbon_dioxide, fire], chance: 0.1, when: {above: 800}}
  - {id: spark_lights_fuel, a: spark, b: {tag: fuel}, becomes: [fire, keep], chance: 0.5, heat: 200}
  - {id: spark_lights_tinder, a: spark, b: [{tag: litter}, fuse, dust, flour],
     becomes: [fire, keep], chance: 0.3, heat: 200}
  - {id: sawdust_soaks_up_oil, a: sawdust, b: [oil, crude_oil, petrol], becomes: [peat, empty],
     chance: 0.02}

  # Colouring it
  - {id: copper_colours_flame, a: {exactly: fire},
     b: [verdigris, copper_ore, copper_oxide, blue_vitriol, white_vitriol],
     becomes: [green_fire, keep], chance: 0.6}
  - {id: lime_colours_flame, a: {exactly: fire}, b: [quicklime, slaked_lime, chalk],
     becomes: [red_fire, keep], chance: 0.6}
  - {id: potash_colours_flame, a: {exactly: fire}, b: [potash, saltpetre],
     becomes: [lilac_fire, keep], chance: 0.6}
  - {id: lead_colours_flame, a: {exactly: fire}, b: [lead_ore, molten_lead],
     becomes: [blue_fire, keep], chance: 0.6}
  - {id: filings_sparkle, a: fire, b: iron_filings, becomes: [spark, {keep: 3, spark: 1, rust: 1}],
     chance: 0.2}

  # Making fuels
  - {id: charcoal_burning, a: {tag: timber}, b: [soil, damp_soil, clay, brick, charcoal],
     becomes: [charcoal, keep], chance: 0.06, when: {above: 200, without: [empty, fire]}}
  - {id: coking, a: coal, b: [brick, coke, stone], becomes: [{coke: 6, tar: 1, gas: 1}, keep],
     chance: 0.05, when: {above: 350, without: [empty, fire]}}
  - {id: graphite_making, a: [coke, soot], b: electrode, becomes: [graphite, keep], chance: 0.05,
     when: {above: 500}}
  - {id: gunpowder_mixes, a: saltpetre, b: [charcoal, sulfur], becomes: [gunpowder, gunpowder],
     chance: 0.05, when: {near: sulfur}}
  - {id: gunpowder_takes_charcoal, a: gunpowder, b: charcoal, becomes: [keep, gunpowder],
     chance: 0.02, when: {near: saltpetre, radius: 2}}
  - {id: firework_mixes, a: gunpowder, b: [copper_ore, verdigris, chalk, iron_filings],
     becomes: [firework, firework], chance: 0.03}
  - {id: fuse_making, a: gunpowder, b: [straw, paper], becomes: [empty, fuse], chance: 0.02}
  - {id: soot_gathers, a: smoke, b: [brick, pottery], becomes: [soot, keep], chance: 0.0005,
     when: {direction: up}}
  - {id: petrol_thins_tar, a: petrol, b: tar, becomes: [crude_oil, crude_oil], chance: 0.01}
  - {id: wax_from_cold_oil, a: crude_oil, b: [ice, dry_ice], becomes: [{wax: 1, oil: 2}, keep],
     chance: 0.01}

tests:
  - name: fire eats through a log
    scene:
      size: [16, 16]
      steps:
        - fill: {material: wood, rect: [0, 12, 16, 4]}
        - fill: {material: fire, rect: [0, 10, 4, 2]}
        - set: {field: temperature, value: 700, rect: [0, 12, 2, 2]}
    ticks: 2500
    expect: {wood: 0, ash: {min: 1}}
  - name: water puts out burning wood
    scene:
      size: [16, 16]
      steps:
        - fill: {material: wood, rect: [0, 15, 16, 1], temperature: 320}
        - {at: 5, fill: {material: water, rect: [0, 0, 16, 15]}}
    ticks: 600
    expect: {wood: 16, fire: 0}
  - name: oil burns away
    scene:
      size: [16, 16]
      steps:
        - fill: {material: oil, rect: [0, 14, 16, 2]}
        - fill: {material: fire, rect: [0, 13, 16, 1]}
    ticks: 900
    expect: {oil: 0}
  - name: gunpowder goes up in a flash
    scene:
      size: [16, 16]
      steps:
        - fill: {material: gunpowder, rect: [0, 12, 16, 4]}
        - fill: {material: fire, rect: [0, 11, 4, 1]}
    ticks: 120
    expect: {gunpowder: 0}
  - name: hydrogen burns to water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: hydrogen}
        - fill: {material: fire, rect: [6, 6, 4, 4]}
    ticks: 200
    expect: {hydrogen: 0, steam: {min: 20}}
  - name: a fuse burns under water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water}
        - fill: {material: fuse, rect: [0, 8, 16, 1]}
        - set: {field: temperature, value: 900, rect: [0, 8, 1, 1]}
    ticks: 600
    expect: {fuse: 0}
  - name: buried wood bakes to charcoal
    scene:
      size: [16, 16]
      steps:
        - fill: {material: soil}
        - fill: {material: wood, rect: [5, 5, 6, 6]}
        - set: {field: temperature, value: 280}
    ticks: 400
    expect: {charcoal: {min: 24}}
  - name: saltpetre, charcoal and sulfur make gunpowder
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {saltpetre: 0.5, charcoal: 0.2, sulfur: 0.2}}
    ticks: 300
    expect: {gunpowder: {min: 60}}
  - name: crude oil distils to petrol and tar
    scene:
      size: [16, 16]
      steps:
        - fill: {material: crude_oil, rect: [0, 12, 16, 4], temperature: 230}
        - {at: 3, set: {field: temperature, value: 0}}
    ticks: 100
    expect: {petrol: {min: 10}, tar: {min: 4}}
