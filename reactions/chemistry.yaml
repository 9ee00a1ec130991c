# Oxidisers, bleaches, catalysts and crystals.
reactions:
  - {id: peroxide_froths, a: peroxide, b: {element: catalyst},
     becomes: [{oxygen: 1, water: 1}, keep], chance: 0.3, heat: 30}
  - {id: peroxide_on_rust, a: peroxide, b: [rust, silver, copper_oxide, iodine],
     becomes: [{oxygen: 1, water: 1}, keep], chance: 0.05, heat: 20}
  - {id: elephant_toothpaste, a: peroxide, b: soapy_water, becomes: [froth, froth], chance: 0.3,
     when: {near: [{element: catalyst}, oxygen, froth]}}
  - {id: peroxide_meets_bleach, a: peroxide, b: bleach, becomes: [oxygen, salt_water], chance: 0.2}
  - {id: peroxide_from_ozone, a: ozone, b: {exactly: water}, becomes: [oxygen, peroxide],
     chance: 0.02}
  - {id: bleach_clears_dye, a: {element: bleach},
     b: [{tag: dye}, {element: [cabbage, pink_cabbage, green_cabbage]}],
     becomes: [{keep: 3, water: 1}, water], chance: 0.2}
  - {id: bleach_whitens_pulp, a: {element: bleach}, b: [straw, dead_leaf],
     becomes: [{keep: 1, empty: 1}, paper], chance: 0.02}
  - {id: bleach_kills_fungus, a: {element: bleach}, b: {tag: fungus},
     becomes: [{keep: 3, empty: 1}, empty], chance: 0.2}
  - {id: bleach_meets_ammonia, a: bleach, b: ammonia, becomes: [water, chlorine], chance: 0.2}
  - {id: charcoal_clears_dye, a: charcoal, b: [{tag: dye}, muddy_water], becomes: [keep, water],
     chance: 0.02}
  - {id: charcoal_takes_up_poison, a: charcoal, b: {element: poison, move: gas},
     becomes: [keep, empty], chance: 0.02}
  - {id: ink_making, a: soot, b: glue, becomes: [ink, ink], chance: 0.1}
  - {id: gall_ink, a: acorn, b: {tag: wet}, becomes: [{keep: 5, empty: 1}, ink], chance: 0.02,
     when: {near: [rust, iron_filings]}}
  - {id: iodine_from_kelp, a: kelp, b: [sulfuric_acid, peroxide], becomes: [empty, iodine],
     chance: 0.1}
  - {id: vitriol_dissolves, a: blue_vitriol, b: {exactly: water},
     becomes: [{keep: 1, empty: 1}, copper_solution], chance: 0.03}
  - {id: vitriol_grows, a: blue_vitriol, b: copper_solution,
     becomes: [keep, {blue_vitriol: 1, water: 2}], chance: 0.005, when: {below: 5}}
  - {id: hot_ice_making, a: baking_soda, b: vinegar, becomes: [carbon_dioxide, hot_ice],
     chance: 0.5, when: {above: 70}}
  - {id: hot_ice_sets, a: hot_ice_crystal, b: hot_ice, becomes: [keep, hot_ice_crystal],
     chance: 0.3, when: {below: 45}, heat: 4}
  - {id: hot_ice_is_seeded, a: {move: powder}, b: hot_ice, becomes: [keep, hot_ice_crystal],
     chance: 0.1, when: {below: 45}}
  - {id: water_splits, a: electrode, b: {exactly: water}, becomes: [keep, {hydrogen: 2, oxygen: 1}],
     chance: 0.03}
  - {id: sea_water_splits, a: electrode, b: salt_water,
     becomes: [keep, {hydrogen: 1, chlorine: 1, lye: 1}], chance: 0.06}
  - {id: copper_deposits, a: electrode, b: copper_solution, becomes: [keep, copper], chance: 0.03}
  - {id: spark_makes_ozone, a: spark, b: oxygen, becomes: [keep, ozone], chance: 0.3}
  - {id: spark_fixes_nitrogen, a: spark, b: nitrogen, becomes: [empty, acid_fumes], chance: 0.05,
     when: {near: oxygen}}
  - {id: spark_lights_neon, a: [spark, fire, electrode], b: neon, becomes: [keep, glowing_neon],
     chance: 0.5}
  - {id: neon_passes_the_glow, a: glowing_neon, b: neon, becomes: [keep, glowing_neon], chance: 0.4}
  - {id: hydrogen_lights_on_platinum, a: hydrogen, b: platinum, becomes: [fire, keep], chance: 0.05}
  - {id: alcohol_glows_on_platinum, a: alcohol_vapour, b: platinum, becomes: [blue_fire, keep],
     chance: 0.05}
  - {id: platinum_cleans_smoke, a: smoke, b: platinum, becomes: [carbon_dioxide, keep], chance: 0.1}
  - {id: gas_reforms, a: gas, b: steam, becomes: [hydrogen, {hydrogen: 2, carbon_dioxide: 1}],
     chance: 0.1, when: {near: {element: catalyst}, radius: 2}}
  - {id: gas_from_carbon_dioxide, a: carbon_dioxide, b: hydrogen, becomes: [gas, steam],
     chance: 0.05, when: {above: 200, near: {element: catalyst}}}
  - {id: water_gas, a: [coke, charcoal], b: steam, becomes: [{keep: 1, empty: 1}, hydrogen],
     chance: 0.03, when: {above: 900}, heat: -100}
  - {id: oil_cracks, a: [oil, petrol_vapour], b: alumina, becomes: [propane, keep], chance: 0.05,
     when: {above: 150}}
  - {id: plastic_making, a: propane, b: {element: catalyst}, becomes: [plastic, keep], chance: 0.05,
     when: {below: 100}}
  - {id: sulfur_from_foul_gas, a: hydrogen_sulfide, b: sulfur_dioxide,
     becomes: [sulfur, {sulfur: 1, water: 1}], chance: 0.2}
  - {id: foul_gas_on_rust, a: hydrogen_sulfide, b: rust, becomes: [water, pyrite], chance: 0.05}
  - {id: nitrogen_condenses, a: nitrogen, b: liquid_nitrogen, becomes: [liquid_nitrogen, keep],
     chance: 0.01, when: {below: -205}}

tests:
  - name: yeast frees the oxygen in peroxide
    scene:
      size: [16, 16]
      steps:
        - fill: {material: peroxide, rect: [0, 12, 16, 4]}
        - fill: {material: yeast, rect: [0, 11, 16, 1]}
    ticks: 100
    expect: {oxygen: {min: 4}}
  - name: bleach clears ink
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {ink: 0.2, bleach: 0.5}}
    ticks: 600
    expect: {ink: 0}
  - name: one crystal sets a pool of hot ice
    scene:
      size: [16, 16]
      steps:
        - fill: {material: hot_ice}
        - fill: {material: hot_ice_crystal, rect: [8, 8, 1, 1]}
    ticks: 200
    expect: {hot_ice_crystal: 256}
  - name: an electrode splits water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water, rect: [0, 12, 16, 4]}
        - fill: {material: electrode, rect: [0, 15, 16, 1]}
    ticks: 600
    expect: {water: 0, hydrogen: {min: 22, max: 42}, oxygen: {min: 6, max: 26}}
  - name: copper ore ends as blue crystals
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {copper_ore: 0.3, vinegar: 0.3}}
        - {at: 200, set: {field: temperature, value: 170}}
        - {at: 203, set: {field: temperature, value: 20}}
    ticks: 210
    expect: {blue_vitriol: {min: 5}}
  - name: a spark sends a glow through neon
    scene:
      size: [16, 16]
      steps:
        - fill: {material: neon}
        - fill: {material: spark, rect: [8, 8, 1, 2]}
    ticks: 20
    expect: {glowing_neon: {min: 20}}
