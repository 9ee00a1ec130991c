# Soils, rocks and building materials.
reactions:
  # Water in the ground
  - {id: soil_drinks, a: soil, b: {exactly: water}, becomes: [damp_soil, empty], chance: 0.05}
  - {id: damp_sinks, a: damp_soil, b: soil, becomes: [soil, damp_soil], chance: 0.004,
     when: {direction: down, near: water}}
  - {id: fire_dries_soil, a: damp_soil, b: fire, becomes: [soil, steam], chance: 0.02}
  - {id: dust_makes_mud, a: dust, b: water, becomes: [mud, empty], chance: 0.05}
  - {id: clay_slakes, a: clay, b: {exactly: water}, becomes: [mud, empty], chance: 0.002}
  - {id: silt_makes_mud, a: silt, b: compost, becomes: [damp_soil, damp_soil], chance: 0.002,
     when: {near: water}}
  - {id: mud_wets_soil, a: mud, b: soil, becomes: [damp_soil, damp_soil], chance: 0.01}
  - {id: mud_wets_sand, a: mud, b: sand, becomes: [silt, wet_sand], chance: 0.003}
  - {id: mud_settles_to_clay, a: mud, b: [ash, chalk], becomes: [clay, empty], chance: 0.02}
  - {id: mud_in_fizzy_water, a: mud, b: soda_water, becomes: [muddy_water, muddy_water],
     chance: 0.02}
  - {id: wet_sand_liquefies, a: wet_sand, b: [water, muddy_water],
     becomes: [quicksand, {keep: 1, empty: 1}], chance: 0.004}
  - {id: salt_settles_quicksand, a: quicksand, b: salt, becomes: [sand, {keep: 1, salt_water: 1}],
     chance: 0.05}
  - {id: salt_spoils_soil, a: salt, b: damp_soil, becomes: [empty, dust], chance: 0.004}
  - {id: roots_break_black_sand, a: black_sand, b: [{tag: greenery}, compost],
     becomes: [soil, keep], chance: 0.002}
  - {id: compost_enriches_sand, a: compost, b: sand, becomes: [soil, soil], chance: 0.002}
  - {id: ash_enriches_sand, a: ash, b: [wet_sand, quicksand], becomes: [empty, damp_soil],
     chance: 0.005}
  - {id: pumice_waterlogs, a: pumice, b: water, becomes: [gravel, keep], chance: 0.0002}
  - {id: bog_makes_peat, a: [moss, compost], b: mud, becomes: [peat, keep], chance: 0.0005,
     when: {without: empty}}
  - {id: peat_makes_coal, a: peat, b: {tag: mineral}, becomes: [coal, keep], chance: 0.01,
     when: {above: 150, without: empty}}
  - {id: swamp_gas, a: peat, b: {exactly: water}, becomes: [{keep: 9, mud: 1}, {keep: 3, gas: 1}],
     chance: 0.0003}

  # Weathering
  - {id: granite_cracks, a: granite, b: {tag: wet}, becomes: [gravel, steam], chance: 0.2,
     when: {above: 400}}
  - {id: frost_shatters_rock, a: [sandstone, limestone], b: ice, becomes: [gravel, keep],
     chance: 0.0005, when: {near: water}}
  - {id: hot_gravel_bursts, a: gravel, b: {tag: wet}, becomes: [sand, steam], chance: 0.1,
     when: {above: 500}}
  - {id: basalt_weathers, a: basalt, b: {element: acid}, becomes: [soil, water], chance: 0.01}
  - {id: granite_weathers, a: granite, b: {element: acid}, becomes: [{clay: 1, sand: 1}, water],
     chance: 0.004}
  - {id: sandstone_loosens, a: sandstone, b: {element: acid}, becomes: [sand, water], chance: 0.03}
  - {id: caves_form, a: limestone, b: soda_water, becomes: [empty, mineral_water], chance: 0.03}
  - {id: hot_spring_leaches, a: [basalt, pumice], b: {exactly: water},
     becomes: [keep, mineral_water], chance: 0.002, when: {above: 90}}
  - {id: dripstone, a: mineral_water, b: limestone, becomes: [{limestone: 1, water: 3}, keep],
     chance: 0.002}
  - {id: sand_cements, a: mineral_water, b: sand, becomes: [water, sandstone], chance: 0.01}
  - {id: wood_petrifies, a: mineral_water, b: [wood, bone], becomes: [water, stone], chance: 0.005}
  - {id: amethyst_grows, a: [quartz, amethyst], b: mineral_water, becomes: [keep, amethyst],
     chance: 0.05, when: {above: 50, near: [iron, rust, iron_ore, amethyst], radius: 2}}
  - {id: quartz_grows, a: quartz, b: mineral_water, becomes: [keep, {quartz: 1, water: 2}],
     chance: 0.01, when: {above: 50}}
  - {id: pyrite_sours_water, a: pyrite, b: {exactly: water},
     becomes: [{keep: 4, rust: 1}, acid_rain], chance: 0.001}
  - {id: pyrite_strikes_sparks, a: pyrite, b: {tag: ferrous}, becomes: [keep, spark],
     chance: 0.0003, when: {near: empty}}

  # Lime, cement and plaster
  - {id: lime_slakes, a: quicklime, b: {tag: wet}, becomes: [slaked_lime, {empty: 2, steam: 1}],
     chance: 0.2, heat: 150}
  - {id: lime_carbonates, a: slaked_lime, b: carbon_dioxide, becomes: [chalk, empty], chance: 0.1}
  - {id: mortar_mixes, a: slaked_lime, b: [sand, wet_sand], becomes: [mortar, mortar], chance: 0.02}
  - {id: cement_from_clay, a: quicklime, b: [clay, pottery], becomes: [cement, cement],
     chance: 0.05, when: {above: 900}}
  - {id: cement_from_slag, a: slaked_lime, b: [slag, pumice], becomes: [cement, cement],
     chance: 0.03}
  - {id: cement_mixes, a: cement, b: water, becomes: [wet_concrete, {wet_concrete: 1, empty: 1}],
     chance: 0.1}
  - {id: concrete_takes_aggregate, a: wet_concrete, b: [sand, gravel], becomes: [keep, concrete],
     chance: 0.002}
  - {id: concrete_wets_cement, a: wet_concrete, b: cement, becomes: [keep, wet_concrete],
     chance: 0.002, when: {near: water, radius: 3}}
  - {id: sugar_spoils_concrete, a: wet_concrete, b: {element: sugar}, becomes: [mud, empty],
     chance: 0.05}
  - {id: plaster_sets, a: plaster, b: water, becomes: [plasterwork, {plasterwork: 1, empty: 1}],
     chance: 0.05, heat: 20}
  - {id: adobe_mixes, a: mud, b: straw, becomes: [adobe, adobe], chance: 0.02}
  - {id: rain_ruins_adobe, a: adobe, b: water, becomes: [mud, empty], chance: 0.002}
  - {id: asphalt_mixes, a: tar, b: gravel, becomes: [asphalt, asphalt], chance: 0.02,
     when: {below: 150}}
  - {id: petrol_softens_asphalt, a: petrol, b: asphalt, becomes: [crude_oil, gravel], chance: 0.005}
  - {id: salt_glaze, a: pottery, b: molten_salt, becomes: [porcelain, empty], chance: 0.1}
  - {id: bone_china, a: clay, b: bone, becomes: [porcelain, empty], chance: 0.1, when: {above: 500}}

  # Glass
  - {id: soda_fluxes_sand, a: sand, b: [washing_soda, potash],
     becomes: [molten_glass, molten_glass], chance: 0.1, when: {above: 600}, heat: 350}
  - {id: iron_stains_glass, a: molten_glass, b: [rust, iron_filings, iron_ore],
     becomes: [green_glass, {keep: 3, empty: 1}], chance: 0.2}
  - {id: copper_stains_glass, a: molten_glass, b: [copper_oxide, verdigris, copper_ore],
     becomes: [blue_glass, {keep: 3, empty: 1}], chance: 0.2}
  - {id: gold_stains_glass, a: molten_glass, b: [gold_dust, molten_gold],
     becomes: [red_glass, {keep: 7, empty: 1}], chance: 0.2}
  - {id: glass_floats_on_tin, a: molten_glass, b: molten_tin, becomes: [glass, keep], chance: 0.05,
     when: {direction: down}, heat: -200}
  - {id: hot_glass_shatters, a: glass, b: {tag: wet}, becomes: [broken_glass, steam], chance: 0.1,
     when: {above: 500}}
  - {id: hail_cracks_glass, a: hail, b: glass, becomes: [keep, broken_glass], chance: 0.001,
     when: {direction: down}}
  - {id: sea_wears_shards, a: broken_glass, b: salt_water, becomes: [sand, keep], chance: 0.0002}

  # Paper, sponge, rubber and glue
  - {id: paper_pulps, a: paper, b: water, becomes: [pulp, empty], chance: 0.01}
  - {id: lye_pulps_wood, a: [sawdust, straw], b: lye, becomes: [pulp, {keep: 1, water: 1}],
     chance: 0.05}
  - {id: ink_soaks_paper, a: ink, b: paper, becomes: [keep, ink], chance: 0.001}
  - {id: sponge_drinks, a: sponge, b: {tag: wet, except: [wet_sponge]},
     becomes: [wet_sponge, empty], chance: 0.3}
  - {id: sponge_wicks, a: wet_sponge, b: sponge, becomes: [sponge, wet_sponge], chance: 0.06,
     when: {near: water, radius: 8}}
  - {id: glue_binds_sawdust, a: glue, b: sawdust, becomes: [plank, plank], chance: 0.05}
  - {id: glue_binds_sand, a: glue, b: sand, becomes: [{keep: 1, empty: 1}, sandstone], chance: 0.03}
  - {id: alcohol_softens_resin, a: alcohol, b: resin, becomes: [{keep: 1, empty: 1}, glue],
     chance: 0.01}
  - {id: sulfur_cures_latex, a: latex, b: [sulfur, molten_sulfur],
     becomes: [rubber, {keep: 5, empty: 1}], chance: 0.1}
  - {id: acid_curdles_latex, a: latex, b: {element: acid},
     becomes: [rubber_ball, {keep: 3, water: 1}], chance: 0.1}
  - {id: ozone_perishes_rubber, a: ozone, b: rubber, becomes: [oxygen, dust], chance: 0.05}
  - {id: petrol_melts_plastic, a: petrol, b: plastic, becomes: [empty, glue], chance: 0.005}

tests:
  - name: soil soaks up water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: soil, rect: [0, 12, 16, 4]}
        - fill: {material: water, rect: [0, 11, 16, 1]}
    ticks: 400
    expect: {water: 0, damp_soil: 16}
  - name: dust and water make mud
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {dust: 0.4, water: 0.4}}
    ticks: 300
    expect: {mud: {min: 40}}
  - name: mud bakes into brick
    scene:
      size: [16, 16]
      steps:
        - fill: {material: mud, temperature: 600}
    ticks: 5
    expect: {brick: 256}
  - name: clay fires to pottery
    scene:
      size: [16, 16]
      steps:
        - fill: {material: clay, temperature: 900}
    ticks: 5
    expect: {pottery: 256}
  - name: melted sand sets as glass
    scene:
      size: [16, 16]
      steps:
        - fill: {material: sand, temperature: 1500}
        - {at: 20, set: {field: temperature, value: 20}}
    ticks: 40
    expect: {glass: 256}
  - name: soda lets sand melt in less heat
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {sand: 0.5, washing_soda: 0.5}, temperature: 700}
        - {at: 100, set: {field: temperature, value: 20}}
    ticks: 120
    expect: {glass: {min: 100}}
  - name: gold stains glass red
    scene:
      size: [16, 16]
      steps:
        - fill: {material: molten_glass, rect: [0, 8, 16, 8]}
        - fill: {material: gold_dust, rect: [0, 7, 16, 1]}
    ticks: 200
    expect: {red_glass: {min: 1}}
  - name: limestone goes round the lime cycle to chalk
    scene:
      size: [16, 16]
      steps:
        - fill: {material: limestone, rect: [0, 14, 16, 2], temperature: 1200}
        - {at: 10, set: {field: temperature, value: 20}}
        - {at: 10, fill: {material: water, rect: [0, 12, 16, 2]}}
        - {at: 200, fill: {material: carbon_dioxide, over: empty}}
    ticks: 600
    expect: {limestone: 0, chalk: {min: 5}}
  - name: cement and water set as concrete
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {cement: 0.4, water: 0.4}}
    ticks: 1200
    expect: {concrete: {min: 60}, wet_concrete: {max: 10}}
  - name: gypsum roasts to plaster and sets with water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: gypsum, rect: [0, 15, 16, 1], temperature: 300}
        - {at: 5, set: {field: temperature, value: 20}}
        - {at: 5, fill: {material: water, rect: [0, 14, 16, 1]}}
    ticks: 300
    expect: {plasterwork: {min: 12}}
  - name: sawdust is pulped and dried into paper
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {sawdust: 0.3, lye: 0.3}}
        - {at: 300, fill: {material: empty, over: [lye,water]}}
        - {at: 300, set: {field: temperature, value: 160}}
    ticks: 305
    expect: {paper: {min: 20}}
  - name: latex cures to rubber
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {latex: 0.5, sulfur: 0.2}}
    ticks: 200
    expect: {rubber: {min: 50}}
