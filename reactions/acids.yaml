# Acids and bases. Most rules are between elements, so any carrier joins in.
reactions:
  # Special acids
  - {id: nitric_eats_copper, a: nitric_acid, b: [copper, brass, bronze],
     becomes: [copper_solution, {acid_fumes: 1, empty: 1}], chance: 0.08}
  - {id: nitric_eats_silver, a: nitric_acid, b: [silver, tarnish, mercury],
     becomes: [acid_fumes, empty], chance: 0.05}
  - {id: nitric_parts_electrum, a: nitric_acid, b: electrum, becomes: [acid_fumes, gold_dust],
     chance: 0.05}
  - {id: nitric_makes_guncotton, a: nitric_acid, b: [paper, pulp, straw], becomes: [water, fuse],
     chance: 0.2}
  - {id: nitric_makes_saltpetre, a: nitric_acid, b: [potash, ash, ammonia],
     becomes: [water, saltpetre], chance: 0.3, heat: 30}
  - {id: aqua_regia_mixes, a: nitric_acid, b: {exactly: acid}, becomes: [aqua_regia, aqua_regia],
     chance: 0.05}
  - {id: aqua_regia_takes_gold, a: aqua_regia, b: [gold, gold_dust, electrum],
     becomes: [gold_solution, empty], chance: 0.03}
  - {id: aqua_regia_takes_platinum, a: aqua_regia, b: platinum, becomes: [acid_fumes, empty],
     chance: 0.01}
  - {id: hydrofluoric_eats_glass, a: hydrofluoric_acid, b: {tag: glassy}, becomes: [empty, empty],
     chance: 0.05}
  - {id: hydrofluoric_eats_silica, a: hydrofluoric_acid,
     b: [quartz, amethyst, obsidian, pottery, porcelain, sand], becomes: [empty, empty],
     chance: 0.03}
  - {id: lime_binds_hydrofluoric, a: hydrofluoric_acid, b: [slaked_lime, quicklime],
     becomes: [water, chalk], chance: 0.3}
  - {id: sulfuric_chars_sugar, a: sulfuric_acid, b: {element: sugar},
     becomes: [{steam: 1, charcoal: 1}, charcoal], chance: 0.1, heat: 120}
  - {id: sulfuric_chars_wood, a: sulfuric_acid, b: [wood, paper, sawdust],
     becomes: [steam, charcoal], chance: 0.05, heat: 60}
  - {id: sulfuric_heats_water, a: sulfuric_acid, b: {exactly: water}, becomes: [acid, acid],
     chance: 0.05, heat: 120}
  - {id: sulfuric_frees_fumes, a: sulfuric_acid, b: salt, becomes: [acid_fumes, gypsum],
     chance: 0.05}
  - {id: sulfuric_frees_nitric, a: sulfuric_acid, b: saltpetre, becomes: [nitric_acid, gypsum],
     chance: 0.1}
  - {id: sulfuric_makes_gypsum, a: sulfuric_acid, b: [limestone, chalk, marble],
     becomes: [carbon_dioxide, gypsum], chance: 0.2}
  - {id: sulfuric_dries_vitriol, a: sulfuric_acid, b: blue_vitriol, becomes: [acid, white_vitriol],
     chance: 0.1}

  # Any acid
  - {id: acid_fizzes_on_carbonate, a: {element: acid}, b: {element: carbonate},
     becomes: [water, carbon_dioxide], chance: 0.3}
  - {id: acid_meets_base, a: {element: acid}, b: {element: base, except: [{element: carbonate}]},
     becomes: [salt_water, water], chance: 0.3, heat: 30}
  - {id: acid_dissolves_copper_salts, a: {element: acid}, b: [copper_ore, copper_oxide],
     becomes: [copper_solution, empty], chance: 0.1}
  - {id: acid_cleans_copper, a: {element: acid}, b: verdigris, becomes: [copper_solution, copper],
     chance: 0.1}
  - {id: acid_lifts_rust, a: {element: acid}, b: rust, becomes: [muddy_water, empty], chance: 0.05}
  - {id: acid_frees_foul_gas, a: {element: acid}, b: [zinc_ore, lead_ore, pyrite],
     becomes: [hydrogen_sulfide, empty], chance: 0.05}
  - {id: acid_frees_chlorine, a: {element: acid}, b: bleach, becomes: [salt_water, chlorine],
     chance: 0.2}
  - {id: acid_softens_bone, a: {element: acid}, b: bone, becomes: [water, glue], chance: 0.02}
  - {id: acid_dissolves_zinc_oxide, a: {element: acid}, b: zinc_oxide, becomes: [salt_water, empty],
     chance: 0.1}
  - {id: acid_splits_soap, a: {element: acid}, b: [soap, soapy_water],
     becomes: [water, {oil: 1, water: 1}], chance: 0.05}
  - {id: acid_turns_cornflower, a: {element: acid}, b: cornflower, becomes: [water, flower],
     chance: 0.3}
  - {id: mild_acid_on_metal, a: {element: acid, except: [acid]}, b: [zinc, magnesium, iron_filings],
     becomes: [{water: 1, hydrogen: 1}, {keep: 1, empty: 1}], chance: 0.01}
  - {id: acid_rain_withers, a: [acid_rain, acid_fumes, vinegar], b: {tag: greenery},
     becomes: [{keep: 1, water: 1}, dead_leaf], chance: 0.02}

  # Strong acid is used up, cell for cell, on whatever is not hard enough.
  - {id: acid_eats_metal, a: acid, b: {tag: reactive}, becomes: [hydrogen, empty], chance: 0.1,
     resisted_by: hardness}
  - {id: acid_eats_solids, a: acid,
     b: {move: [static, powder, sturdy, supported, bounce], except: [{tag: reactive}]},
     becomes: [{empty: 5, smoke: 1}, empty], chance: 0.12, resisted_by: hardness}

  # Making acids
  - {id: fumes_dissolve, a: acid_fumes, b: {exactly: water}, becomes: [empty, acid], chance: 0.2}
  - {id: rain_turns_sour, a: sulfur_dioxide, b: [cloud, fog, steam, {exactly: water}],
     becomes: [empty, acid_rain], chance: 0.05}
  - {id: contact_process, a: sulfur_dioxide, b: {element: oxidiser},
     becomes: [sulfuric_acid, empty], chance: 0.2, when: {near: {element: catalyst}, radius: 2}}
  - {id: ostwald_process, a: ammonia, b: oxygen, becomes: [nitric_acid, steam], chance: 0.2,
     when: {near: platinum, radius: 2}}
  - {id: chlorine_meets_hydrogen, a: chlorine, b: hydrogen, becomes: [acid_fumes, acid_fumes],
     chance: 0.05, heat: 200}
  - {id: chlorine_dissolves, a: chlorine, b: {exactly: water},
     becomes: [empty, {acid: 1, bleach: 1}], chance: 0.01}
  - {id: white_smoke, a: acid_fumes, b: ammonia, becomes: [smoke, salt], chance: 0.4}

  # Bases
  - {id: ash_leaches, a: ash, b: {exactly: water}, becomes: [{potash: 1, empty: 1}, keep],
     chance: 0.01, when: {above: 60}}
  - {id: lye_making, a: slaked_lime, b: [potash, washing_soda], becomes: [chalk, lye], chance: 0.05,
     when: {near: {tag: wet}, radius: 2}}
  - {id: soap_making, a: lye, b: {tag: oily, except: [petrol, crude_oil]}, becomes: [soap, soap],
     chance: 0.02}
  - {id: lye_eats_aluminium, a: lye, b: [aluminium, aluminium_powder, zinc],
     becomes: [hydrogen, empty], chance: 0.05, heat: 60}
  - {id: lye_eats_the_living, a: lye, b: {tag: organic, except: [wood, sawdust, straw]},
     becomes: [{keep: 1, water: 1}, empty], chance: 0.02}
  - {id: lye_takes_carbon_dioxide, a: lye, b: carbon_dioxide, becomes: [washing_soda, empty],
     chance: 0.1}
  - {id: lye_and_chlorine, a: lye, b: chlorine, becomes: [bleach, empty], chance: 0.2}
  - {id: lye_etches_hot_glass, a: lye, b: {tag: glassy}, becomes: [glue, empty], chance: 0.005,
     when: {above: 150}}
  - {id: melt_attacks_ruby, a: [molten_salt, lye], b: ruby, becomes: [keep, alumina], chance: 0.002,
     when: {above: 300}}
  - {id: base_drops_copper, a: {element: base}, b: copper_solution, becomes: [water, copper_ore],
     chance: 0.1}
  - {id: base_scrubs_fumes, a: {element: base}, b: sulfur_dioxide, becomes: [gypsum, empty],
     chance: 0.1}
  - {id: base_frees_ammonia, a: [lye, slaked_lime], b: compost,
     becomes: [keep, {ammonia: 1, soil: 1}], chance: 0.005}
  - {id: haber_process, a: nitrogen, b: hydrogen, becomes: [ammonia, empty], chance: 0.2,
     when: {above: 200, near: {tag: ferrous}, radius: 2}}
  - {id: ammonia_dissolves, a: ammonia, b: {exactly: water}, becomes: [empty, {lye: 1, water: 3}],
     chance: 0.05}
  - {id: solvay_process, a: carbon_dioxide, b: salt_water, becomes: [empty, baking_soda],
     chance: 0.2, when: {near: ammonia, radius: 3}}
  - {id: soda_takes_gas_back, a: washing_soda, b: carbon_dioxide, becomes: [baking_soda, empty],
     chance: 0.02, when: {below: 60, near: {tag: wet}}}

  # Indicators. A little acid or base turns a lot of dye.
  - {id: litmus_reddens, a: {element: acid}, b: litmus, becomes: [{keep: 7, water: 1}, red_litmus],
     chance: 0.4}
  - {id: litmus_blues, a: {element: base}, b: litmus, becomes: [{keep: 7, water: 1}, blue_litmus],
     chance: 0.4}
  - {id: red_litmus_returns, a: {element: base}, b: red_litmus,
     becomes: [{keep: 3, water: 1}, litmus], chance: 0.2}
  - {id: blue_litmus_returns, a: {element: acid}, b: blue_litmus,
     becomes: [{keep: 3, water: 1}, litmus], chance: 0.2}
  - {id: litmus_evens_out, a: red_litmus, b: blue_litmus, becomes: [litmus, litmus], chance: 0.02}
  - {id: cabbage_pinks, a: {element: acid}, b: {element: cabbage},
     becomes: [{keep: 7, water: 1}, pink_cabbage_juice], chance: 0.4}
  - {id: cabbage_greens, a: {element: base}, b: {element: cabbage},
     becomes: [{keep: 7, water: 1}, green_cabbage_juice], chance: 0.4}
  - {id: pink_cabbage_returns, a: {element: base}, b: {element: pink_cabbage},
     becomes: [{keep: 3, water: 1}, cabbage_juice], chance: 0.2}
  - {id: green_cabbage_returns, a: {element: acid}, b: {element: green_cabbage},
     becomes: [{keep: 3, water: 1}, cabbage_juice], chance: 0.2}
  - {id: cabbage_evens_out, a: {element: pink_cabbage}, b: {element: green_cabbage},
     becomes: [cabbage_juice, cabbage_juice], chance: 0.02}
  - {id: litmus_from_moss, a: moss, b: ammonia, becomes: [litmus, empty], chance: 0.1}
  - {id: dye_from_petals, a: {tag: blossom}, b: {exactly: water}, becomes: [empty, cabbage_juice],
     chance: 0.05, when: {above: 70}}
  - {id: iodine_finds_starch, a: iodine, b: {element: starch}, becomes: [ink, keep], chance: 0.2}
  - {id: lemon_clears_iodine, a: iodine, b: [lemon_juice, juice],
     becomes: [water, {keep: 3, water: 1}], chance: 0.2}
  - {id: vitriol_finds_water, a: white_vitriol, b: [{tag: wet}, steam, fog],
     becomes: [blue_vitriol, empty], chance: 0.3, heat: 20}

tests:
  - name: acid is used up as it eats
    scene:
      size: [16, 16]
      steps:
        - fill: {material: wood, rect: [0, 8, 16, 8]}
        - fill: {material: acid, rect: [0, 7, 16, 1]}
    ticks: 900
    expect: {acid: 0, wood: 112}
  - name: acid spares glass
    scene:
      size: [16, 16]
      steps:
        - fill: {material: glass, rect: [0, 8, 16, 8]}
        - fill: {material: acid, rect: [0, 7, 16, 1]}
    ticks: 600
    expect: {acid: 16, glass: 128}
  - name: acid spares gold
    scene:
      size: [16, 16]
      steps:
        - fill: {material: gold, rect: [0, 8, 16, 8]}
        - fill: {material: acid, rect: [0, 7, 16, 1]}
    ticks: 600
    expect: {acid: 16, gold: 128}
  - name: acid frees hydrogen from iron
    scene:
      size: [16, 16]
      steps:
        - fill: {material: iron, rect: [0, 8, 16, 8]}
        - fill: {material: acid, rect: [0, 7, 16, 1]}
    ticks: 900
    expect: {hydrogen: 16, iron: 112}
  - name: hydrofluoric acid eats glass
    scene:
      size: [16, 16]
      steps:
        - fill: {material: glass, rect: [0, 8, 16, 8]}
        - fill: {material: hydrofluoric_acid, rect: [0, 7, 16, 1]}
    ticks: 900
    expect: {glass: 112}
  - name: acid and lye leave salt water
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {acid: 0.3, lye: 0.3}}
    ticks: 200
    expect: {salt_water: {min: 40}}
  - name: gold goes into aqua regia and comes back as dust
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {nitric_acid: 0.3, acid: 0.3}}
        - {at: 100, fill: {material: empty, over: nitric_acid}}
        - {at: 150, fill: {material: gold, rect: [0, 15, 16, 1]}}
        - {at: 500, fill: {material: zinc, over: [acid,empty]}}
    ticks: 900
    expect: {gold_dust: {min: 4}}
  - name: litmus turns red in any acid
    scene:
      size: [16, 16]
      steps:
        - fill: {material: litmus, rect: [0, 8, 16, 8]}
        - fill: {material: lemon_juice, rect: [0, 7, 16, 1]}
    ticks: 300
    expect: {red_litmus: {min: 16}, blue_litmus: 0}
  - name: cabbage juice turns green in any base
    scene:
      size: [16, 16]
      steps:
        - fill: {material: cabbage_juice, rect: [0, 8, 16, 8]}
        - fill: {material: baking_soda, rect: [0, 7, 16, 1]}
    ticks: 300
    expect: {green_cabbage_juice: {min: 16}, pink_cabbage_juice: 0}
  - name: lye and oil make soap, and soap makes suds
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {lye: 0.2, oil: 0.2}}
        - {at: 300, fill: {material: water, over: empty}}
    ticks: 600
    expect: {soapy_water: {min: 10}}
  - name: burning sulfur makes acid rain
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water, rect: [0, 14, 8, 2]}
        - fill: {material: wall, rect: [8, 14, 1, 2]}
        - fill: {material: sulfur, rect: [9, 14, 7, 2], temperature: 300}
    ticks: 900
    expect: {sulfur: {max: 2}, acid_rain: {min: 1}}
