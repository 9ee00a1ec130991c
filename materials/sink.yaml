# For tricks with surface tension.
materials:
  dish_soap:
    about: From above, a drop of it sends colours and pepper racing over milk or water.
    aliases: [detergent, washing_up_liquid]
    category: water
    color: "#58c070"
    tint: 0.15
    tags: [wet]
    carries: {surfactant: 1}
    move: liquid
    density: 1030
    viscosity: 40
    conductivity: 0.25
    above: {temperature: 105, becomes: {steam: 2, soap: 1}, latent: 150}
  red_colouring:
    about: Food colouring, strong enough to show in milk.
    aliases: [red_coloring]
    category: paints
    color: "#ff1848"
    tint: 500
    tags: [wet, dye]
    move: liquid
    density: 1005
    viscosity: 2
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: {steam: 5, dust: 1}, latent: 150}
  yellow_colouring:
    extends: red_colouring
    about: Yellow food colouring.
    aliases: [yellow_coloring]
    color: "#fff000"
  blue_colouring:
    extends: red_colouring
    about: Blue food colouring.
    aliases: [blue_coloring]
    color: "#1090ff"
  pepper:
    about: Floats on water, and flees from soap.
    category: kitchen
    color: ["#3a3028", "#2a221c", "#5a4a38"]
    grain: 0.9
    move: powder
    density: 550
    repose: 40
    conductivity: 0.05
    burn: {ignites: 280, ticks: 12, heat: 400, becomes: {ash: 1, empty: 2}}

tests:
  - name: soap drives pepper off the middle of a dish
    scene:
      view: top
      size: [48, 48]
      systems: [soap]
      steps:
        - fill: {material: water, depth: 1}
        - fill: {material: pepper, depth: 0.02, rect: [20, 20, 8, 8]}
        - fill: {material: dish_soap, depth: 0.2, circle: [24, 24, 2]}
    ticks: 40
    expect: {pepper: {min: 300}}
  - name: spilt milk soaks in, dries and moulds
    scene:
      view: top
      size: [48, 48]
      steps: [{fill: {material: milk, depth: 0.5}}, {at: 20, skip: {hours: 96}}]
    ticks: 21
    expect: {milk: 0, wash.wet: 0, mould.covered: {min: 20}}
  - name: salt that dissolves in the milk keeps the mould off
    scene:
      view: top
      size: [48, 48]
      params: {mould.rate: 0}
      steps:
        - fill: {material: milk, depth: 0.5}
        - fill: {material: salt, depth: 0.05}
        - {at: 60, skip: {hours: 96}}
    ticks: 61
    expect: {milk: 0, mould.covered: 0}
