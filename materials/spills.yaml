# Things to spill on the paper.
materials:
  ketchup:
    about: Stands in a heap until something pushes it. Mildly sour, so it shines copper. On paper it moulds in days.
    aliases: [tomato_sauce]
    category: kitchen
    color: ["#b01e12", "#b42214"]
    grain: 0.08
    tags: [top_starter, food]
    carries: {acid: 0.1}
    move: liquid
    density: 1140
    viscosity: 3000
    yield_stress: 15
    watery: 0.7
    heat_capacity: 2.5
    above: {temperature: 120, becomes: {steam: 2, caramel: 1}, latent: 120}
  coffee:
    about: Poured hot. Dries to a brown ring.
    category: kitchen
    color: ["#5a3418", "#5e371a"]
    grain: 0.08
    tags: [wet, dye]
    move: liquid
    density: 1005
    tint: 2
    temperature: 70
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: {steam: 5, coffee_powder: 1}, latent: 150}
    below: {temperature: -1, becomes: coffee_ice, latent: 100}
  coffee_powder:
    about: What coffee boils down to. Water makes it coffee again.
    category: kitchen
    color: ["#4a2a14", "#56341a"]
    grain: 0.5
    move: powder
    density: 1200
  paint:
    about: Runs further than ketchup, covers what is under it, and stiffens as it sets.
    category: building
    color: ["#1f5fbf", "#2163c3"]
    grain: 0.08
    opacity: 1
    tags: [dye]
    move: liquid
    density: 1300
    viscosity: 600
    yield_stress: 2
    sets: 60
    watery: 0.5
    burn: {ignites: 320, ticks: [20, 40], heat: 300, becomes: soot}
  red_paint:
    extends: paint
    about: Paint to marble with the others. A finger draws them into streaks.
    color: ["#d02a24", "#d42e28"]
  yellow_paint:
    extends: paint
    about: Paint that makes green where it is stirred into the blue.
    color: ["#f4c818", "#f6cc1e"]

reactions:
  - {id: coffee_dissolves, a: coffee_powder, b: {exactly: water},
     becomes: [{keep: 4, empty: 1}, coffee], chance: 0.05}
  - {id: coffee_spreads, a: coffee, b: {exactly: water}, becomes: [keep, coffee], chance: 0.05,
     when: {view: side, near: coffee_powder, radius: 4}}

tests:
  - name: water turns coffee powder back into coffee
    scene:
      size: [8, 8]
      steps:
        - fill: {material: water, rect: [0, 4, 8, 4]}
        - fill: {material: coffee_powder, rect: [0, 3, 8, 1]}
    ticks: 300
    expect: {coffee: {min: 12}}
  - name: ketchup goes mouldy in three days
    scene:
      view: top
      size: [64, 64]
      steps: [{fill: {material: ketchup, circle: [32, 32, 28], depth: 2}}, {at: 20, skip: {hours: 72}}]
    ticks: 21
    expect: {mould.covered: {min: 10}}
  - name: honey does not go mouldy in a month
    scene:
      view: top
      size: [64, 64]
      steps: [{fill: {material: honey, circle: [32, 32, 28], depth: 2}}, {at: 20, skip: {hours: 720}}]
    ticks: 21
    expect: {honey: {min: 2000}, mould.covered: 0}
  - name: ketchup stands in a heap, and a hammer spatters it
    scene:
      view: top
      size: [96, 96]
      systems: [film, drops]
      steps:
        - fill: {material: ketchup, rect: [43, 43, 10, 10], depth: 4}
        - {at: 20, hammer: {center: [48, 48]}}
    ticks: 60
    expect: {ketchup: {min: 400}, film.volume: {min: 99.99, max: 100.01}}
  - name: salt dissolves in a puddle, and sand does not
    scene:
      view: top
      size: [8, 8]
      systems: [film, heap]
      steps:
        - fill: {material: water, depth: 2}
        - fill: {material: salt, depth: 0.1}
        - fill: {material: sand, depth: 0.1}
    ticks: 60
    expect: {salt: 0, sand: 64}
