# Water, ice and weather.
reactions:
  # Dissolving
  - {id: salt_dissolves, a: salt, b: {exactly: water}, becomes: [{keep: 2, empty: 1}, salt_water],
     chance: 0.05, when: {view: side}}
  - {id: salt_thaws_ice, a: salt, b: {tag: frozen}, becomes: [{keep: 2, empty: 1}, salt_water],
     chance: 0.02, when: {above: -10}}
  - {id: salt_clears_mud, a: {element: salt}, b: muddy_water, becomes: [keep, {water: 3, silt: 1}],
     chance: 0.03}
  - {id: salt_spreads, a: salt_water, b: {exactly: water}, becomes: [keep, salt_water],
     chance: 0.05, when: {view: side, near: salt, radius: 8}}
  - {id: salt_feeds_the_spread, a: salt, b: salt_water, becomes: [salt_water, keep], chance: 0.01,
     when: {view: side, near: {exactly: water}, radius: 8}}
  - {id: salt_crystallises, a: salt, b: salt_water, becomes: [keep, {salt: 1, steam: 3}],
     chance: 0.005, when: {view: side, above: 85}}
  - {id: sea_thaws_snow, a: salt_water, b: [snow, slush], becomes: [keep, water], chance: 0.02,
     when: {above: -5}}
  - {id: carbon_dioxide_dissolves, a: carbon_dioxide, b: {exactly: water},
     becomes: [empty, soda_water], chance: 0.005, when: {below: 15}}
  - {id: soda_water_fizzes, a: soda_water, b: [sugar, salt, sand, pumice],
     becomes: [{water: 1, carbon_dioxide: 1}, keep], chance: 0.03}
  - {id: soap_dissolves, a: soap, b: {exactly: water}, becomes: [{keep: 9, empty: 1}, soapy_water],
     chance: 0.02}
  - {id: suds, a: soapy_water, b: [carbon_dioxide, oxygen, steam, nitrogen],
     becomes: [{keep: 3, foam: 1}, foam], chance: 0.2}
  - {id: bubbles, a: soapy_water, b: [helium, hydrogen, gas], becomes: [keep, bubble], chance: 0.3}
  - {id: bubble_pops, a: bubble, b: {move: [static, powder], except: [soap]},
     becomes: [empty, keep], chance: 0.05}
  - {id: soap_lifts_oil, a: soapy_water, b: {tag: oily}, becomes: [{keep: 2, water: 1}, foam],
     chance: 0.02}
  - {id: hard_water_makes_scum, a: soapy_water, b: [mineral_water, salt_water],
     becomes: [{water: 4, chalk: 1}, keep], chance: 0.01}
  - {id: oil_breaks_foam, a: foam, b: [alcohol, soap], becomes: [{empty: 6, water: 1}, keep],
     chance: 0.05}

  # Clouds and cold
  - {id: steam_gathers_on_dust, a: steam, b: [smoke, dust, soot, spore], becomes: [cloud, empty],
     chance: 0.03, when: {below: 100}}
  - {id: cloud_gathers_steam, a: cloud, b: steam, becomes: [keep, cloud], chance: 0.03}
  - {id: rain_sweeps_cloud, a: {exactly: water}, b: cloud, becomes: [keep, water], chance: 0.02,
     when: {direction: down}}
  - {id: seeding_with_salt, a: salt, b: cloud, becomes: [keep, water], chance: 0.2}
  - {id: seeding_with_dry_ice, a: dry_ice, b: cloud, becomes: [keep, snow], chance: 0.3}
  - {id: hail_grows, a: hail, b: cloud, becomes: [keep, hail], chance: 0.1}
  - {id: hail_forms, a: [liquid_nitrogen, liquid_oxygen], b: [water, cloud], becomes: [keep, hail],
     chance: 0.3}
  - {id: frost_from_steam, a: steam, b: {tag: frozen}, becomes: [snow, keep], chance: 0.05,
     when: {below: -20}}
  - {id: fog_over_ice, a: steam, b: {tag: frozen}, becomes: [fog, keep], chance: 0.05}
  - {id: fog_leaves_dew, a: fog, b: {tag: greenery}, becomes: [{empty: 3, water: 1}, keep],
     chance: 0.005}
  - {id: fire_clears_fog, a: fire, b: [fog, cloud], becomes: [keep, {empty: 3, steam: 1}],
     chance: 0.2}
  - {id: dry_ice_fog, a: dry_ice, b: {tag: wet},
     becomes: [{keep: 5, carbon_dioxide: 1}, {keep: 2, fog: 1}], chance: 0.1}
  - {id: snow_soaks, a: snow, b: {exactly: water}, becomes: [slush, keep], chance: 0.01}
  - {id: snow_packs, a: snow, b: ice, becomes: [ice, keep], chance: 0.0005,
     when: {below: -15, direction: down}}
  - {id: icicle_grows, a: icicle, b: {exactly: water}, becomes: [keep, icicle], chance: 0.1,
     when: {below: -5, direction: down}}
  - {id: rain_washes_smoke, a: smoke, b: {exactly: water}, becomes: [empty, keep], chance: 0.05}

  # Lava
  - {id: lava_meets_the_sea, a: lava, b: salt_water, becomes: [black_sand, steam], chance: 0.95}
  - {id: lava_meets_water, a: lava, b: water, becomes: [stone, steam], chance: 0.5}
  - {id: lava_meets_other_liquids, a: lava, b: {tag: wet, except: [water]},
     becomes: [basalt, steam], chance: 0.4}
  - {id: lava_meets_ice, a: lava, b: {tag: frozen}, becomes: [obsidian, water], chance: 0.4}
  - {id: lava_melts_sand, a: lava, b: [sand, broken_glass], becomes: [keep, molten_glass],
     chance: 0.03, when: {above: 1100}, heat: -100}
  - {id: lava_froths, a: lava, b: [carbon_dioxide, sulfur_dioxide], becomes: [pumice, empty],
     chance: 0.1}
  - {id: lava_bakes_limestone, a: lava, b: [limestone, chalk], becomes: [keep, marble],
     chance: 0.02}
  - {id: lava_cools_slowly_on_granite, a: lava, b: granite, becomes: [granite, keep], chance: 0.002,
     when: {without: empty}}
  - {id: obsidian_puffs, a: obsidian, b: steam, becomes: [pumice, empty], chance: 0.02,
     when: {above: 700}}
  - {id: melt_boils_water, a: {tag: molten, except: [lava]}, b: {tag: wet}, becomes: [keep, steam],
     chance: 0.3, when: {above: 300}, heat: -60}

tests:
  - name: oil floats on water
    scene:
      size: [4, 16]
      steps:
        - fill: {material: oil, rect: [0, 12, 4, 4]}
        - fill: {material: water, rect: [0, 4, 4, 8]}
        - {at: 400, fill: {material: empty, rect: [0, 0, 4, 9]}}
    ticks: 401
    expect: {oil: 0, water: 28}
  - name: salt water sinks under fresh
    scene:
      size: [4, 16]
      steps:
        - fill: {material: salt_water, rect: [0, 0, 4, 8]}
        - fill: {material: water, rect: [0, 8, 4, 8]}
        - {at: 900, fill: {material: empty, rect: [0, 0, 4, 9]}}
    ticks: 901
    expect: {water: 0, salt_water: 28}
  - name: lava and water give stone and steam
    scene:
      size: [16, 16]
      steps:
        - fill: {material: lava, rect: [0, 12, 16, 4]}
        - fill: {material: water, rect: [0, 10, 16, 2]}
    ticks: 10
    expect: {stone: {min: 8}, steam: {min: 8}}
  - name: water boils
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water, rect: [0, 14, 16, 2], temperature: 400}
    ticks: 5
    expect: {steam: 32, water: 0}
  - name: steam rains back, and no water is lost
    scene:
      size: [16, 16]
      steps:
        - fill: {material: steam, rect: [0, 0, 16, 2]}
    ticks: 3000
    expect: {water: 32}
  - name: water freezes
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water, rect: [0, 14, 16, 2]}
        - set: {field: temperature, value: -100}
    ticks: 20
    expect: {ice: 32}
  - name: ice thaws to the water that it was
    scene:
      size: [16, 16]
      steps:
        - fill: {material: ice, rect: [0, 15, 16, 1]}
    ticks: 4000
    expect: {water: 16}
  - name: smoke seeds a cloud
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {steam: 0.2, smoke: 0.1}}
    ticks: 100
    expect: {cloud: {min: 1}}
  - name: a cloud rains
    scene:
      size: [16, 16]
      steps:
        - fill: {material: cloud, rect: [0, 0, 16, 2]}
    ticks: 800
    expect: {water: 32}
  - name: a cloud snows in a frost
    scene:
      size: [16, 16]
      steps:
        - fill: {material: cloud, rect: [0, 0, 16, 2]}
        - set: {field: temperature, value: -40}
    ticks: 10
    expect: {snow: 32}
  - name: lava melts sand, which sets as glass
    scene:
      size: [16, 16]
      steps:
        - fill: {material: sand, rect: [0, 12, 16, 4]}
        - fill: {material: lava, rect: [0, 8, 16, 4]}
        - {at: 300, set: {field: temperature, value: 20}}
    ticks: 320
    expect: {glass: {min: 15}}
  - name: salt dissolves
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water, rect: [0, 8, 16, 8]}
        - fill: {material: salt, rect: [0, 0, 16, 1]}
    ticks: 600
    expect: {salt: {max: 8}, salt_water: {min: 16}}
  - name: salt water boils down to salt
    scene:
      size: [16, 16]
      steps:
        - fill: {material: salt_water, temperature: 400}
    ticks: 10
    expect: {salt: {min: 25}, salt_water: 0}
  - name: a muddy river drops its silt
    scene:
      size: [16, 16]
      steps:
        - fill: {material: muddy_water}
    ticks: 800
    expect: {muddy_water: 0, silt: {min: 40, max: 90}}
