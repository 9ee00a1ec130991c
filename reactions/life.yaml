# How things sprout, feed, sicken and rot.
reactions:
  # Sprouting
  - {id: seed_sprouts, a: seed, b: {tag: fertile}, becomes: [shoot, keep], chance: 0.03,
     when: {direction: down}}
  - {id: seed_sprouts_by_water, a: seed, b: {tag: ground}, becomes: [shoot, keep], chance: 0.01,
     when: {near: {exactly: water}, radius: 3}}
  - {id: acorn_sprouts, a: acorn, b: {tag: fertile}, becomes: [sapling, keep], chance: 0.03,
     when: {direction: down}}
  - {id: pine_cone_sprouts, a: pine_cone, b: {tag: fertile}, becomes: [pine_shoot, keep],
     chance: 0.03, when: {direction: down}}
  - {id: wheat_sprouts, a: [wheat_seed, corn], b: {tag: fertile}, becomes: [wheat_shoot, keep],
     chance: 0.03, when: {direction: down}}
  - {id: grass_sprouts, a: grass_seed, b: {tag: fertile}, becomes: [grass_shoot, keep],
     chance: 0.03, when: {direction: down}}
  - {id: grass_sprouts_by_water, a: grass_seed, b: {tag: ground}, becomes: [grass_shoot, keep],
     chance: 0.01, when: {near: {exactly: water}, radius: 3}}
  - {id: fruit_drops_its_seed, a: fruit, b: {tag: fertile}, becomes: [{acorn: 1, compost: 5}, keep],
     chance: 0.001, when: {direction: down}}
  - {id: seed_sprouts_in_grass, a: seed, b: grass, becomes: [empty, shoot], chance: 0.02,
     when: {direction: down, near: {tag: fertile}, radius: 4}}
  - {id: acorn_sprouts_in_grass, a: acorn, b: grass, becomes: [empty, sapling], chance: 0.02,
     when: {direction: down, near: {tag: fertile}, radius: 4}}
  - {id: mushrooms_sprout, a: spore, b: [compost, {tag: litter}, peat], becomes: [mushroom, keep],
     chance: 0.05}

  # Spreading
  - {id: plant_climbs, a: plant, b: {exactly: water}, becomes: [keep, plant], chance: 0.03,
     when: {direction: up}, hook: has_room}
  - {id: plant_branches, a: plant, b: {exactly: water}, becomes: [keep, plant], chance: 0.008,
     when: {direction: [sideways, down]}, hook: has_room}
  - {id: grass_creeps, a: grass, b: empty, becomes: [keep, grass_shoot], chance: 0.004,
     when: {direction: sideways}, hook: stands_on_fertile_ground}
  - {id: moss_creeps, a: moss, b: empty, becomes: [keep, moss], chance: 0.004,
     when: {near: {tag: wet}, radius: 5}, hook: clings_to_rock}
  - {id: coral_branches, a: coral, b: salt_water, becomes: [keep, coral], chance: 0.001,
     when: {direction: [up, sideways]}, hook: has_room}
  - {id: algae_blooms, a: algae, b: water, becomes: [keep, algae], chance: 0.01,
     when: {near: {element: nutrient}, radius: 8}}
  - {id: algae_feeds, a: algae, b: {element: nutrient}, becomes: [keep, algae], chance: 0.01}
  - {id: cactus_drinks, a: cactus, b: {exactly: water}, becomes: [keep, {cactus: 1, empty: 2}],
     chance: 0.05, when: {direction: [up, sideways]}}
  - {id: vine_drinks, a: vine, b: empty, becomes: [keep, vine_shoot], chance: 0.002,
     when: {direction: down, near: {exactly: water}}, hook: has_room}
  - {id: mushroom_feeds, a: mushroom, b: {tag: litter}, becomes: [keep, {mushroom: 1, compost: 2}],
     chance: 0.003}
  - {id: mushroom_rots_wood, a: mushroom, b: {tag: timber},
     becomes: [keep, {mushroom: 1, compost: 3}], chance: 0.0005}

  # Feeding
  - {id: leaves_breathe, a: {tag: greenery}, b: carbon_dioxide, becomes: [keep, oxygen],
     chance: 0.02}
  - {id: creatures_breathe, a: {tag: creature}, b: oxygen, becomes: [keep, carbon_dioxide],
     chance: 0.02}
  - {id: food_for_soil, a: {element: nutrient, except: [compost]}, b: damp_soil,
     becomes: [empty, compost], chance: 0.003}
  - {id: food_for_grass, a: {element: nutrient, except: [compost]}, b: grass,
     becomes: [empty, grass_shoot], chance: 0.02}
  - {id: ammonia_feeds_soil, a: ammonia, b: [soil, damp_soil], becomes: [empty, compost],
     chance: 0.05}
  - {id: compost_makes_saltpetre, a: compost, b: potash, becomes: [soil, saltpetre], chance: 0.005}
  - {id: tree_bleeds_latex, a: {tag: timber}, b: broken_glass,
     becomes: [{keep: 3, sawdust: 1}, {keep: 5, latex: 1}], chance: 0.001,
     when: {near: leaf, radius: 8}}

  # Sickness and rot
  - {id: salt_withers, a: salt, b: {tag: greenery, except: [kelp, kelp_shoot, algae]},
     becomes: [{keep: 3, empty: 1}, dead_leaf], chance: 0.01}
  - {id: poison_withers, a: {element: poison}, b: {tag: greenery},
     becomes: [{keep: 3, empty: 1}, dead_leaf], chance: 0.03}
  - {id: hail_strips_leaves, a: hail, b: [leaf, {tag: blossom}], becomes: [keep, dead_leaf],
     chance: 0.1}
  - {id: oil_smothers_the_sea, a: crude_oil, b: [coral, kelp, algae], becomes: [keep, mud],
     chance: 0.01}
  - {id: litter_rots, a: [dead_leaf, sawdust], b: [{tag: wet}, damp_soil],
     becomes: [{compost: 1, empty: 1}, keep], chance: 0.001}
  - {id: compost_heap_spreads, a: compost, b: {tag: litter, except: [paper]},
     becomes: [keep, compost], chance: 0.0005, heat: 3}
  - {id: compost_gives_gas, a: compost, b: mud, becomes: [{soil: 3, gas: 1}, keep], chance: 0.0005}
  - {id: fire_opens_cones, a: needles, b: ember, becomes: [pine_cone, keep], chance: 0.02}

  # Creatures
  - {id: frogspawn_hatches, a: frogspawn, b: {exactly: water}, becomes: [tadpole, keep],
     chance: 0.002}
  - {id: poison_kills_insects, a: {element: poison}, b: {tag: insect}, becomes: [keep, empty],
     chance: 0.2}
  - {id: poison_kills, a: {element: poison}, b: {tag: creature, except: [{tag: insect}]},
     becomes: [keep, bone], chance: 0.1}
  - {id: flame_kills, a: fire, b: {tag: creature, except: {has: burn}}, becomes: [keep, ash],
     chance: 0.3}
  - {id: gas_stifles, a: {tag: stifling}, b: {tag: lands}, becomes: [keep, dust], chance: 0.003}
  - {id: insects_drown, a: {tag: wet}, b: {tag: insect}, becomes: [keep, empty], chance: 0.004}
  - {id: insects_stick, a: {tag: sticky}, b: {tag: insect, except: [bee]}, becomes: [keep, empty],
     chance: 0.05}
  - {id: tar_keeps_bones, a: tar, b: {tag: creature, except: [{tag: insect}]},
     becomes: [keep, bone], chance: 0.05}
  - {id: soap_kills_insects, a: [soapy_water, foam], b: {tag: insect}, becomes: [keep, empty],
     chance: 0.1}
  - {id: salt_kills_snails, a: salt, b: snail, becomes: [salt_water, shell], chance: 0.3}
  - {id: salt_kills_the_soft, a: {element: salt}, b: [worm, frog, tadpole, frogspawn],
     becomes: [keep, empty], chance: 0.02}
  - {id: fresh_water_kills_jellyfish, a: {exactly: water}, b: jellyfish, becomes: [keep, water],
     chance: 0.001}
  - {id: sour_water_kills, a: acid_rain, b: {tag: swims}, becomes: [keep, bone], chance: 0.01}
  - {id: jellyfish_stings, a: jellyfish, b: fish, becomes: [keep, bone], chance: 0.1}
  - {id: smoke_calms_bees, a: smoke, b: bee, becomes: [empty, keep], chance: 0.2,
     set: {b: {nectar: 0, heading: 0, climb: 0}}}
  - {id: shells_make_limestone, a: shell, b: mud, becomes: [limestone, keep], chance: 0.001}

tests:
  - name: a seed grows a stem and a flower
    scene:
      size: [32, 32]
      steps:
        - fill: {material: mud, rect: [0, 30, 32, 2]}
        - fill: {material: seed, rect: [16, 29, 1, 1]}
    ticks: 900
    expect: {seed: 0, shoot: 0, stem: {min: 5}}
  - name: a seed waits on dry sand
    scene:
      size: [16, 16]
      steps:
        - fill: {material: sand, rect: [0, 14, 16, 2]}
        - fill: {material: seed, rect: [8, 13, 1, 1]}
    ticks: 900
    expect: {seed: 1}
  - name: an acorn grows a tree
    scene:
      size: [80, 80]
      steps:
        - fill: {material: damp_soil, rect: [0, 78, 80, 2]}
        - fill: {material: acorn, rect: [40, 77, 1, 1]}
    ticks: 900
    expect: {wood: {min: 40}, leaf: {min: 80}, sapling: 0}
  - name: a grown tree, buried and baked, gives charcoal
    scene:
      size: [80, 80]
      steps:
        - fill: {material: damp_soil, rect: [0, 78, 80, 2]}
        - fill: {material: acorn, rect: [40, 77, 1, 1]}
        - {at: 700, fill: {material: soil, over: [empty,leaf,fruit,damp_soil]}}
        - {at: 700, set: {field: temperature, value: 280}}
    ticks: 1000
    expect: {charcoal: {min: 30}}
  - name: a pine cone grows a pine
    scene:
      size: [80, 80]
      steps:
        - fill: {material: damp_soil, rect: [0, 78, 80, 2]}
        - fill: {material: pine_cone, rect: [40, 77, 1, 1]}
    ticks: 900
    expect: {wood: {min: 10}, needles: {min: 40}}
  - name: wheat grows on straw
    scene:
      size: [32, 32]
      steps:
        - fill: {material: silt, rect: [0, 30, 32, 2]}
        - fill: {material: wheat_seed, rect: [8, 29, 16, 1]}
    ticks: 900
    expect: {wheat: {min: 12}, straw: {min: 32}}
  - name: grass creeps over damp soil
    scene:
      size: [16, 16]
      steps:
        - fill: {material: damp_soil, rect: [0, 14, 16, 2]}
        - fill: {material: grass, rect: [8, 13, 1, 1]}
    ticks: 3000
    expect: {grass: {min: 10}}
  - name: a plant branches through water without filling it
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water}
        - fill: {material: plant, rect: [8, 15, 1, 1]}
    ticks: 2500
    expect: {plant: {min: 30}, water: {min: 80}}
  - name: leaves turn carbon dioxide into oxygen
    scene:
      size: [16, 16]
      steps:
        - fill: {material: carbon_dioxide, rect: [0, 14, 16, 1]}
        - fill: {material: moss, rect: [0, 15, 16, 1]}
    ticks: 900
    expect: {carbon_dioxide: 0, oxygen: 16}
  - name: dead leaves rot to compost
    scene:
      size: [16, 16]
      steps:
        - fill: {material: damp_soil, rect: [0, 14, 16, 2]}
        - fill: {material: dead_leaf, rect: [0, 13, 16, 1]}
    ticks: 3000
    expect: {compost: {min: 4}}
  - name: ants eat sugar
    scene:
      size: [16, 16]
      steps:
        - fill: {material: sugar, rect: [6, 15, 4, 1]}
        - fill: {material: ant, rect: [0, 15, 2, 1]}
    ticks: 1500
    expect: {sugar: 0, ant: 2}
  - name: termites turn wood to sawdust
    scene:
      size: [16, 16]
      steps:
        - fill: {material: wood, rect: [0, 8, 16, 8]}
        - fill: {material: termite, rect: [6, 7, 4, 1]}
    ticks: 1500
    expect: {wood: {max: 110}, sawdust: {min: 3}}
  - name: worms turn litter to compost
    scene:
      size: [16, 16]
      steps:
        - fill: {material: soil, rect: [0, 13, 16, 3]}
        - fill: {material: dead_leaf, rect: [0, 12, 16, 1]}
        - fill: {material: worm, rect: [4, 14, 8, 1]}
    ticks: 1500
    expect: {compost: {min: 8}, worm: 8}
  - name: a fish lives in water
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water}
        - fill: {material: fish, rect: [8, 8, 1, 1]}
    ticks: 900
    expect: {fish: 1, water: 255}
  - name: a fish dies in air
    scene:
      size: [16, 16]
      steps:
        - fill: {material: fish, rect: [8, 8, 1, 1]}
    ticks: 900
    expect: {fish: 0, bone: 1}
  - name: bees make honey
    scene:
      size: [16, 16]
      steps:
        - fill: {material: flower, rect: [0, 15, 16, 1]}
        - fill: {material: hive, rect: [6, 2, 4, 1]}
    ticks: 4000
    expect: {honey: {min: 1}}
  - name: a caterpillar becomes a butterfly
    scene:
      size: [16, 16]
      steps:
        - fill: {material: grass, rect: [0, 12, 16, 4]}
        - fill: {material: caterpillar, rect: [8, 11, 1, 1]}
    ticks: 3000
    expect: {butterfly: 1}
  - name: frogspawn grows into frogs
    scene:
      size: [16, 16]
      steps:
        - fill: {material: water, rect: [0, 6, 16, 10]}
        - fill: {material: frogspawn, rect: [6, 15, 4, 1]}
    ticks: 4000
    expect: {frog: {min: 3}}
