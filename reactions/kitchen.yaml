# Cooking, brewing and going off.
reactions:
  # Baking
  - {id: dough_mixes, a: flour, b: [{exactly: water}, milk], becomes: [dough, {dough: 1, empty: 1}],
     chance: 0.05}
  - {id: dough_takes_flour, a: dough, b: flour, becomes: [keep, dough], chance: 0.003,
     when: {near: {tag: wet}, radius: 3}}
  - {id: yeast_raises_dough, a: yeast, b: dough, becomes: [{keep: 5, risen_dough: 1}, risen_dough],
     chance: 0.05, when: {below: 45}}
  - {id: dough_keeps_rising, a: risen_dough, b: dough, becomes: [keep, risen_dough], chance: 0.01,
     when: {below: 45}}
  - {id: soda_raises_dough, a: baking_soda, b: dough, becomes: [carbon_dioxide, risen_dough],
     chance: 0.03}
  - {id: salt_stops_yeast, a: salt, b: yeast, becomes: [keep, dust], chance: 0.02}
  - {id: batter_mixes, a: flour, b: egg, becomes: [batter, batter], chance: 0.05}
  - {id: batter_takes_more, a: batter, b: [sugar, butter, milk], becomes: [keep, batter],
     chance: 0.01}
  - {id: bread_goes_soggy, a: [bread, toast, cracker], b: {tag: wet}, becomes: [dough, empty],
     chance: 0.004}
  - {id: milling, a: gravel, b: [wheat_seed, corn], becomes: [keep, flour], chance: 0.02,
     when: {direction: down}}
  - {id: threshing, a: gravel, b: wheat, becomes: [keep, wheat_seed], chance: 0.2,
     when: {direction: down}}
  - {id: batter_fries, a: [batter, dough], b: oil, becomes: [cake, keep], chance: 0.1,
     when: {above: 110}}

  # Sugar
  - {id: sugar_dissolves, a: sugar, b: {exactly: water}, becomes: [{keep: 1, empty: 1}, syrup],
     chance: 0.04, when: {view: side}}
  - {id: sugar_feeds_the_spread, a: sugar, b: syrup, becomes: [syrup, keep], chance: 0.005,
     when: {view: side, near: {exactly: water}, radius: 8}}
  - {id: toffee_dissolves, a: toffee, b: {exactly: water}, becomes: [{keep: 1, empty: 1}, syrup],
     chance: 0.003}
  - {id: honey_thins, a: honey, b: {exactly: water}, becomes: [syrup, syrup], chance: 0.003}
  - {id: rock_candy, a: sugar, b: syrup, becomes: [keep, {sugar: 1, water: 1}], chance: 0.001,
     when: {below: 10}}
  - {id: fudge, a: caramel, b: [milk, butter], becomes: [toffee, toffee], chance: 0.1}
  - {id: honeycomb, a: caramel, b: baking_soda, becomes: [cake, {cake: 1, carbon_dioxide: 1}],
     chance: 0.3}
  - {id: lemonade, a: lemon_juice, b: [sugar, syrup], becomes: [juice, juice], chance: 0.03}
  - {id: fruit_steeps, a: fruit, b: {exactly: water}, becomes: [juice, juice], chance: 0.02,
     when: {above: 60}}
  - {id: fruit_is_pressed, a: fruit, b: gravel, becomes: [juice, keep], chance: 0.05,
     when: {direction: up}}
  - {id: sugar_draws_juice, a: fruit, b: sugar, becomes: [juice, syrup], chance: 0.005}
  - {id: malting, a: {element: starch}, b: {element: acid}, becomes: [syrup, water], chance: 0.02,
     when: {above: 70}}

  # Brewing
  - {id: fermentation, a: yeast, b: {tag: sweet_drink},
     becomes: [keep, {wine: 5, carbon_dioxide: 1}], chance: 0.03, when: {below: 45}}
  - {id: fermentation_spreads, a: wine, b: {tag: sweet_drink},
     becomes: [keep, {wine: 5, carbon_dioxide: 1}], chance: 0.003, when: {near: yeast, radius: 6}}
  - {id: yeast_splits_fruit, a: yeast, b: fruit, becomes: [keep, juice], chance: 0.01}
  - {id: yeast_buds, a: yeast, b: sugar, becomes: [keep, {yeast: 1, carbon_dioxide: 1}],
     chance: 0.01, when: {near: {tag: wet}}}
  - {id: wine_sours, a: wine, b: [oxygen, mould], becomes: [vinegar, empty], chance: 0.1}
  - {id: vinegar_sours_wine, a: vinegar, b: wine, becomes: [keep, vinegar], chance: 0.002}
  - {id: alcohol_kills_yeast, a: alcohol, b: [yeast, {tag: fungus}], becomes: [keep, empty],
     chance: 0.03}
  - {id: alcohol_thaws_ice, a: alcohol, b: {tag: frozen}, becomes: [{keep: 1, water: 1}, water],
     chance: 0.01}

  # Dairy and eggs
  - {id: milk_curdles, a: milk, b: {element: acid}, becomes: [curds, {keep: 3, water: 1}],
     chance: 0.1}
  - {id: milk_sours, a: milk, b: [curds, mould], becomes: [{curds: 1, water: 1}, keep],
     chance: 0.001}
  - {id: cheese_making, a: curds, b: {element: salt}, becomes: [cheese, {keep: 3, empty: 1}],
     chance: 0.03}
  - {id: cheese_ripens, a: cheese, b: curds, becomes: [keep, cheese], chance: 0.003}
  - {id: churning, a: milk, b: conveyor, becomes: [{butter: 1, water: 2}, keep], chance: 0.02}
  - {id: ice_cream_freezes, a: milk, b: {element: sugar, except: [ice_cream]},
     becomes: [ice_cream, ice_cream], chance: 0.1, when: {below: -3}}
  - {id: ice_cream_in_nitrogen, a: milk, b: liquid_nitrogen, becomes: [ice_cream, keep],
     chance: 0.2}
  - {id: ice_cream_float, a: ice_cream, b: soda_water, becomes: [foam, foam], chance: 0.05}
  - {id: acid_sets_egg, a: egg, b: [{element: acid}, alcohol],
     becomes: [omelette, {keep: 1, water: 1}], chance: 0.02}
  - {id: egg_goes_bad, a: omelette, b: {exactly: water},
     becomes: [{compost: 1, hydrogen_sulfide: 1}, keep], chance: 0.0005}
  - {id: soap_breaks_milk, a: milk, b: soap,
     becomes: [{soapy_water: 1, foam: 1}, {keep: 5, empty: 1}], chance: 0.03}

  # Going off
  - {id: spores_take_hold, a: spore, b: {tag: perishable}, becomes: [empty, mould], chance: 0.1}
  - {id: damp_food_moulds, a: {tag: perishable}, b: [damp_soil, compost, fog],
     becomes: [mould, keep], chance: 0.0005}
  - {id: mould_spreads, a: mould, b: {tag: perishable}, becomes: [keep, mould], chance: 0.003,
     when: {without: [{element: salt}, {element: acid}], radius: 2}}
  - {id: salt_stops_mould, a: [{element: salt}, {element: acid}], b: mould, becomes: [keep, empty],
     chance: 0.05}

tests:
  - name: flour, water and yeast bake into bread
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {flour: 0.3, water: 0.2}}
        - {at: 200, fill: {material: yeast, rect: [0, 0, 16, 1]}}
        - {at: 900, set: {field: temperature, value: 190}}
    ticks: 910
    expect: {bread: {min: 40}}
  - name: dough with no yeast bakes flat
    scene:
      size: [16, 16]
      steps:
        - fill: {material: dough, temperature: 200}
    ticks: 5
    expect: {cracker: 256, bread: 0}
  - name: bread toasts
    scene:
      size: [16, 16]
      steps:
        - fill: {material: bread, temperature: 290}
    ticks: 5
    expect: {toast: 256}
  - name: egg and flour bake into cake
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {flour: 0.3, egg: 0.3}}
        - {at: 200, set: {field: temperature, value: 200}}
    ticks: 205
    expect: {cake: {min: 60}}
  - name: wheat is milled to flour
    scene:
      size: [16, 16]
      steps:
        - fill: {material: wheat_seed, rect: [0, 14, 16, 2]}
        - fill: {material: gravel, rect: [0, 13, 16, 1]}
    ticks: 400
    expect: {flour: {min: 14}}
  - name: sugar melts to caramel and sets as toffee
    scene:
      size: [16, 16]
      steps:
        - fill: {material: sugar, temperature: 240}
        - {at: 10, set: {field: temperature, value: 20}}
    ticks: 20
    expect: {toffee: 256}
  - name: juice ferments to wine, and wine distils to alcohol
    scene:
      size: [16, 16]
      steps:
        - fill: {material: juice, rect: [0, 10, 16, 6]}
        - fill: {material: yeast, rect: [0, 9, 16, 1]}
        - {at: 900, set: {field: temperature, value: 120}}
        - {at: 905, set: {field: temperature, value: 20}}
    ticks: 1000
    expect: {alcohol: {min: 5}}
  - name: vinegar fizzes on baking soda
    scene:
      size: [16, 16]
      steps:
        - fill: {material: baking_soda, rect: [0, 15, 16, 1]}
        - fill: {material: vinegar, rect: [0, 12, 16, 3]}
    ticks: 300
    expect: {baking_soda: 0, carbon_dioxide: {min: 12}}
  - name: milk curdles, and salt makes cheese of the curds
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {milk: 0.4, lemon_juice: 0.1}}
        - {at: 300, fill: {material: salt, rect: [0, 0, 16, 1]}}
    ticks: 900
    expect: {cheese: {min: 5}}
  - name: corn pops
    scene:
      size: [16, 16]
      steps:
        - fill: {material: corn, rect: [0, 15, 16, 1], temperature: 250}
    ticks: 60
    expect: {popcorn: 16}
  - name: mould turns bread to compost
    scene:
      size: [16, 16]
      steps:
        - fill: {material: bread, rect: [0, 12, 16, 4]}
        - fill: {material: mould, rect: [0, 11, 16, 1]}
    ticks: 4000
    expect: {compost: {min: 10}, bread: {max: 16}}
