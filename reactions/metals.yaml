# From ore to metal, from metal to alloy, and back to rust.
reactions:
  # Smelting
  - {id: iron_smelts, a: [iron_ore, rust], b: {element: carbon},
     becomes: [molten_iron, {keep: 2, slag: 1, carbon_dioxide: 1}], chance: 0.05,
     when: {above: 1000}, heat: 200}
  - {id: copper_smelts, a: [copper_ore, copper_oxide], b: {element: carbon},
     becomes: [molten_copper, {keep: 2, carbon_dioxide: 1}], chance: 0.05, when: {above: 800}}
  - {id: tin_smelts, a: tin_ore, b: {element: carbon},
     becomes: [molten_tin, {keep: 2, carbon_dioxide: 1}], chance: 0.05, when: {above: 700}}
  - {id: lead_smelts, a: lead_ore, b: {element: carbon},
     becomes: [{molten_lead: 9, molten_silver: 1}, {keep: 2, sulfur_dioxide: 1}], chance: 0.05,
     when: {above: 600}}
  - {id: zinc_smelts, a: [zinc_ore, zinc_oxide], b: {element: carbon},
     becomes: [molten_zinc, {keep: 2, carbon_dioxide: 1}], chance: 0.05, when: {above: 900}}
  - {id: gypsum_gives_sulfur, a: plaster, b: {element: carbon},
     becomes: [{quicklime: 1, sulfur_dioxide: 1}, {keep: 1, empty: 1}], chance: 0.02,
     when: {above: 1000}}
  - {id: bone_gives_phosphorus, a: bone, b: {element: carbon},
     becomes: [phosphorus, {keep: 1, empty: 1}], chance: 0.05, when: {above: 700, without: empty}}
  - {id: hydrogen_reduces_iron, a: [iron_ore, rust], b: hydrogen, becomes: [iron_filings, steam],
     chance: 0.2, when: {above: 400}}
  - {id: hydrogen_reduces_copper, a: copper_oxide, b: hydrogen, becomes: [copper, steam],
     chance: 0.2, when: {above: 200}}
  - {id: bauxite_refines, a: bauxite, b: lye, becomes: [{alumina: 3, rust: 1}, {keep: 3, mud: 1}],
     chance: 0.05, when: {above: 80}}
  - {id: aluminium_smelts, a: alumina, b: molten_salt, becomes: [molten_aluminium, keep],
     chance: 0.1, when: {near: [graphite, electrode], radius: 4}}
  - {id: salt_splits, a: molten_salt, b: electrode, becomes: [{sodium: 1, chlorine: 1}, keep],
     chance: 0.05}
  - {id: magnesium_smelts, a: magnesium_oxide, b: electrode, becomes: [magnesium, keep],
     chance: 0.05, when: {near: {element: salt}}}
  - {id: potash_gives_potassium, a: potash, b: sodium, becomes: [potassium, washing_soda],
     chance: 0.02, when: {above: 100}}
  - {id: lime_fluxes_slag, a: slag, b: [limestone, quicklime],
     becomes: [cement, {keep: 1, empty: 1}], chance: 0.05, when: {above: 800}}
  - {id: mercury_leaches_ore, a: mercury, b: gold_ore, becomes: [amalgam, sand], chance: 0.03}
  - {id: mercury_swallows_gold, a: mercury, b: [gold, gold_dust, electrum],
     becomes: [amalgam, amalgam], chance: 0.01}
  - {id: mercury_binds_sulfur, a: mercury, b: sulfur, becomes: [cinnabar, empty], chance: 0.02}
  - {id: lead_draws_gold, a: molten_lead, b: gold_ore, becomes: [keep, {gold_dust: 1, slag: 1}],
     chance: 0.03}

  # Alloys
  - {id: steel_making, a: molten_iron, b: {element: carbon, except: [graphite]},
     becomes: [molten_steel, {keep: 3, empty: 1}], chance: 0.1}
  - {id: steel_spreads, a: molten_steel, b: molten_iron, becomes: [keep, molten_steel],
     chance: 0.02, when: {near: {element: carbon}, radius: 4}}
  - {id: case_hardening, a: iron, b: [charcoal, coke], becomes: [steel, {keep: 3, empty: 1}],
     chance: 0.005, when: {above: 900}}
  - {id: oxygen_refines_steel, a: molten_steel, b: oxygen, becomes: [molten_iron, carbon_dioxide],
     chance: 0.2, heat: 100}
  - {id: diamond_grows, a: graphite, b: [molten_iron, molten_steel], becomes: [diamond, keep],
     chance: 0.002, when: {without: empty}}
  - {id: bronze_making, a: molten_copper, b: [tin, molten_tin],
     becomes: [molten_bronze, molten_bronze], chance: 0.2}
  - {id: bronze_takes_copper, a: molten_bronze, b: molten_copper, becomes: [keep, molten_bronze],
     chance: 0.01}
  - {id: brass_making, a: molten_copper, b: [zinc, molten_zinc],
     becomes: [molten_brass, molten_brass], chance: 0.2}
  - {id: brass_takes_copper, a: molten_brass, b: molten_copper, becomes: [keep, molten_brass],
     chance: 0.005}
  - {id: solder_making, a: molten_tin, b: [lead, molten_lead],
     becomes: [molten_solder, molten_solder], chance: 0.1}
  - {id: electrum_making, a: molten_gold, b: [silver, molten_silver], becomes: [electrum, electrum],
     chance: 0.1, when: {below: 1000}}
  - {id: solder_grips, a: molten_solder, b: [copper, brass, silver], becomes: [solder, keep],
     chance: 0.2, heat: -20}
  - {id: galvanising, a: molten_zinc, b: {tag: ferrous}, becomes: [zinc, keep], chance: 0.05,
     when: {below: 410}}

  # Corrosion
  - {id: zinc_guards_iron, a: zinc, b: {tag: wet}, becomes: [zinc_oxide, keep], chance: 0.0002,
     when: {near: {tag: ferrous}}}
  # One lost cell holes a hull. With 140 wet faces, this takes ten minutes on average.
  - {id: iron_rusts, a: iron, b: {tag: wet}, becomes: [rust, keep], chance: 2e-7,
     when: {without: zinc, radius: 4}}
  - {id: iron_rusts_in_the_sea, a: {tag: ferrous}, b: {tag: salty}, becomes: [rust, keep],
     chance: 0.0008, when: {without: zinc, radius: 4, a: {corrosion_allowance: {max: 0}}}}
  # A plate wears thin before it fails. By chance alone, one of its many cells would fail at once.
  - {id: iron_pits_in_the_sea, a: {tag: ferrous}, b: {tag: salty},
     becomes: [keep, {keep: 15, rust: 1}], chance: 0.003, add: {a: {corrosion_allowance: -1}},
     when: {without: zinc, radius: 4, a: {corrosion_allowance: {min: 1}}}}
  - {id: filings_rust, a: iron_filings, b: {tag: wet}, becomes: [rust, keep], chance: 0.005,
     heat: 15}
  - {id: iron_rusts_in_oxygen, a: {tag: ferrous}, b: [oxygen, ozone], becomes: [rust, empty],
     chance: 0.004, heat: 20}
  - {id: iron_rusts_in_bleach, a: {tag: ferrous}, b: [bleach, peroxide], becomes: [rust, water],
     chance: 0.01}
  - {id: hot_iron_splits_steam, a: iron, b: steam, becomes: [rust, hydrogen], chance: 0.02,
     when: {above: 700}}
  - {id: copper_weathers, a: [copper, brass], b: {tag: wet}, becomes: [verdigris, keep],
     chance: 1e-7}
  - {id: copper_greens_in_fumes, a: [copper, bronze], b: [acid_fumes, chlorine, ammonia],
     becomes: [verdigris, empty], chance: 0.02}
  - {id: hot_metal_scales, a: [copper, zinc, magnesium], b: {element: oxidiser},
     becomes: ["$a_oxide", empty], chance: 0.05, when: {above: 300}, heat: 100}
  - {id: silver_tarnishes, a: silver, b: [hydrogen_sulfide, sulfur, molten_sulfur, egg],
     becomes: [tarnish, {keep: 1, empty: 1}], chance: 0.02}
  - {id: aluminium_cleans_silver, a: tarnish, b: {tag: wet}, becomes: [silver, keep], chance: 0.03,
     when: {near: [aluminium, aluminium_powder], radius: 4}}
  - {id: sulfur_takes_iron, a: {tag: ferrous}, b: molten_sulfur, becomes: [pyrite, empty],
     chance: 0.03, heat: 120}
  - {id: sulfur_takes_lead, a: [lead, molten_lead], b: molten_sulfur, becomes: [lead_ore, empty],
     chance: 0.03, heat: 60}
  - {id: sulfur_takes_zinc, a: [zinc, molten_zinc], b: molten_sulfur,
     becomes: [zinc_ore, green_fire], chance: 0.1, heat: 400}
  - {id: gallium_crumbles_aluminium, a: aluminium, b: molten_gallium,
     becomes: [aluminium_powder, {keep: 9, empty: 1}], chance: 0.05}
  - {id: mercury_blooms_on_aluminium, a: aluminium, b: mercury, becomes: [alumina, keep],
     chance: 0.01}
  - {id: ammonia_cracks_brass, a: brass, b: ammonia,
     becomes: [{copper_oxide: 1, zinc_oxide: 1}, empty], chance: 0.03}
  - {id: tin_pest, a: tin, b: [dry_ice, liquid_nitrogen], becomes: [dust, keep], chance: 0.01}
  - {id: cold_shatters_iron, a: iron, b: liquid_nitrogen, becomes: [iron_filings, nitrogen],
     chance: 0.01}

  # One metal displaces another
  - {id: copper_plates, a: {tag: reactive}, b: copper_solution, becomes: [copper, water],
     chance: 0.03}
  - {id: gold_drops_out, a: {tag: reactive}, b: gold_solution,
     becomes: [{keep: 1, empty: 1}, gold_dust], chance: 0.1}
  - {id: thermite_mixes, a: aluminium_powder, b: [rust, iron_ore], becomes: [thermite, thermite],
     chance: 0.05}
  - {id: aluminium_takes_oxygen, a: molten_aluminium, b: rust, becomes: [alumina, molten_iron],
     chance: 0.1, heat: 1200}
  - {id: magnesium_takes_oxygen, a: magnesium, b: [carbon_dioxide, dry_ice],
     becomes: [magnesium_oxide, soot], chance: 0.2, when: {above: 600}, heat: 400}
  - {id: magnesium_splits_steam, a: magnesium, b: steam, becomes: [magnesium_oxide, hydrogen],
     chance: 0.1, when: {above: 300}, heat: 200}

  # Alkali metals
  - {id: potassium_meets_water, a: potassium, b: {tag: wet},
     becomes: [{lilac_fire: 2, spark: 1}, {hydrogen: 1, lye: 1}], chance: 0.6, heat: 400}
  - {id: alkali_meets_water, a: {tag: alkali}, b: {tag: wet},
     becomes: [{keep: 2, fire: 1}, {hydrogen: 2, lye: 1}], chance: 0.15, heat: 150}
  - {id: alkali_meets_ice, a: {tag: alkali}, b: {tag: frozen},
     becomes: [{keep: 2, fire: 1}, {hydrogen: 1, water: 1}], chance: 0.05, heat: 100}
  - {id: alkali_meets_chlorine, a: {tag: alkali}, b: chlorine, becomes: [salt, fire], chance: 0.3,
     heat: 500}
  - {id: alkali_meets_acid, a: {tag: alkali}, b: {element: acid},
     becomes: [salt, {fire: 1, hydrogen: 1}], chance: 0.5, heat: 300}
  - {id: alkali_meets_alcohol, a: {tag: alkali}, b: alcohol,
     becomes: [{keep: 1, empty: 1}, {hydrogen: 1, lye: 1}], chance: 0.01}

tests:
  - name: iron ore smelts to iron, which rusts
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {iron_ore: 0.5, graphite: 0.3}, temperature: 1700}
        - {at: 60, set: {field: temperature, value: 20}}
        - {at: 70, set: {field: temperature, value: 20}}
        - {at: 80, fill: {material: empty, over: [graphite,slag,carbon_dioxide]}}
        - {at: 80, fill: {material: salt_water, over: empty}}
    ticks: 3000
    expect: {iron: {min: 10}, rust: {min: 10}}
  - name: melted iron sets as iron
    scene:
      size: [16, 16]
      steps:
        - fill: {material: iron, temperature: 2000}
        - {at: 20, set: {field: temperature, value: 20}}
    ticks: 40
    expect: {iron: 256}
  - name: melted steel sets as steel
    scene:
      size: [16, 16]
      steps:
        - fill: {material: steel, temperature: 2000}
        - {at: 20, set: {field: temperature, value: 20}}
    ticks: 40
    expect: {steel: 256}
  - name: molten iron and coke make steel
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {molten_iron: 0.7, coke: 0.3}}
        - {at: 60, set: {field: temperature, value: 20}}
    ticks: 80
    expect: {steel: {min: 40}}
  - name: copper ore and tin ore end as bronze
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {copper_ore: 0.4, tin_ore: 0.2, graphite: 0.2}, temperature: 1500}
        - {at: 200, set: {field: temperature, value: 20}}
    ticks: 220
    expect: {bronze: {min: 20}}
  - name: copper and zinc make brass
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {molten_copper: 0.6, zinc: 0.3}}
        - {at: 60, set: {field: temperature, value: 20}}
    ticks: 80
    expect: {brass: {min: 60}}
  - name: tin and lead make solder
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {tin: 0.5, lead: 0.5}, temperature: 500}
        - {at: 200, set: {field: temperature, value: 20}}
    ticks: 220
    expect: {solder: {min: 100}}
  - name: thin boats of iron and copper last a minute in fresh water
    scene:
      size: [64, 28]
      steps:
        - fill: {material: water, rect: [0, 16, 64, 12]}
        - body: {material: iron, rect: [3, 2, 26, 14]}
        - fill: {material: empty, rect: [4, 2, 24, 13]}
        - body: {material: copper, rect: [35, 2, 26, 14]}
        - fill: {material: empty, rect: [36, 2, 24, 13]}
    ticks: 3600
    expect: {iron: {min: 51}, copper: {min: 51}}  # of 52
  - name: a thin hull of iron sheds rust in the sea, and is whole after 20 seconds
    scene:
      size: [64, 28]
      steps:
        - fill: {material: salt_water, rect: [0, 12, 64, 16]}
        - fill: {material: iron, rect: [2, 8, 60, 12]}
        - fill: {material: empty, rect: [3, 8, 58, 11]}
    ticks: 1200
    expect: {iron: 82, rust: {min: 5, max: 33}}  # 76 faces × 1,200 ticks × 0.003 / 16 = 17
  - name: and in three minutes it has rusted through
    scene:
      size: [16, 16]
      steps:
        - fill: {material: salt_water}
        - fill: {material: iron, rect: [3, 0, 10, 1]}
    ticks: 10800
    expect: {iron: {max: 1}}
  - name: fresh water does rust iron
    scene:
      size: [96, 96]
      steps:
        - fill: {mix: {iron: 0.5, water: 0.5}}
    ticks: 3600
    expect: {rust: {min: 1, max: 20}}  # 9,100 faces × 3,600 ticks × 2e-7 = 6.6
  - name: zinc keeps iron from rusting
    scene:
      size: [16, 16]
      steps:
        - fill: {material: salt_water}
        - fill: {material: iron, rect: [7, 14, 2, 2]}
        - fill: {material: zinc, rect: [6, 14, 1, 2]}
        - fill: {material: zinc, rect: [9, 14, 1, 2]}
    ticks: 600
    expect: {iron: 4, rust: 0}
  - name: mercury wins gold from its ore
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {gold_ore: 0.3, mercury: 0.3}}
        - {at: 300, set: {field: temperature, value: 600}}
    ticks: 310
    expect: {gold: {min: 10}}
  - name: bauxite is refined and smelted to aluminium
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {bauxite: 0.2, lye: 0.4}, temperature: 120}
        - {at: 200, fill: {material: empty, over: {move: liquid}}}
        - {at: 200, fill: {material: graphite, rect: [0, 15, 16, 1]}}
        - {at: 200, fill: {material: molten_salt, over: empty}}
        - {at: 400, set: {field: temperature, value: 20}}
    ticks: 420
    expect: {aluminium: {min: 5}}
  - name: rust and aluminium make thermite, which leaves iron
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {rust: 0.3, aluminium_powder: 0.3}}
        - {at: 200, set: {field: temperature, value: 1000}}
        - {at: 300, set: {field: temperature, value: 20}}
    ticks: 320
    expect: {iron: {min: 30}}
  - name: iron plates with copper
    scene:
      size: [16, 16]
      steps:
        - fill: {material: copper_solution}
        - fill: {material: iron, rect: [0, 15, 16, 1]}
    ticks: 600
    expect: {copper: {min: 10}, iron: 0}
  - name: sodium makes lye and hydrogen of water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water, rect: [0, 8, 16, 8]}
        - fill: {material: sodium, rect: [4, 7, 8, 1]}
    ticks: 200
    expect: {sodium: 0, lye: {min: 1}}
