# Things from the larder.
materials:
  flour:
    about: Makes dough with water. Loose in the air, it burns in a flash.
    category: kitchen
    color: ["#f2e8d0", "#eadfc4"]
    grain: 0.25
    tags: [top_starter, food]
    carries: {starch: 1}
    move: powder
    density: 600
    repose: 45
    conductivity: 0.05
    burn: {ignites: 380, ticks: 5, heat: 900, becomes: fire}
    durability: 2
  dough:
    about: Yeast makes it rise. Baked as it is, it gives a cracker.
    category: kitchen
    color: ["#e6d0a0", "#e2cb9a"]
    grain: 0.2
    tags: [food]
    carries: {starch: 1}
    move: liquid
    density: 1200
    viscosity: 200000
    watery: 0.4
    yield_stress: 200
    heat_capacity: 2
    above: {temperature: 140, becomes: cracker, latent: 40}
  yeast:
    about: Raises dough, and turns sweet liquids to wine. Heat kills it.
    category: kitchen
    color: ["#c8a878", "#bc9c6c"]
    grain: 0.5
    carries: {catalyst: 1}
    move: powder
    density: 1100
    above: {temperature: 70, becomes: dust}
  risen_dough:
    about: Full of bubbles, and ready to bake into bread.
    category: kitchen
    color: ["#f2e2bc", "#eedcb2"]
    grain: 0.35
    tags: [food]
    carries: {starch: 1}
    move: sturdy
    density: 600
    conductivity: 0.5
    above: {temperature: 100, becomes: bread, latent: 30}
  bread:
    about: Toasts, goes soggy, and moulds when damp.
    category: kitchen
    color: ["#dcaa62", "#d29e56", "#e4b672"]
    tags: [food, organic, perishable]
    flat: true
    carries: {starch: 1}
    density: 300
    conductivity: 0.5
    above: {temperature: 230, becomes: toast, latent: 30}
    durability: 2
  toast:
    about: Bread, browned. Any hotter and it burns.
    category: kitchen
    color: ["#9c6230", "#8c562a", "#aa6e38"]
    tags: [food, organic]
    flat: true
    carries: {starch: 1}
    density: 280
    conductivity: 0.3
    burn: {ignites: 380, ticks: 60, heat: 550, becomes: charcoal}
    durability: 2
  cracker:
    about: Dough baked flat. Crumbles back to dough in water.
    aliases: [biscuit]
    category: kitchen
    color: ["#d8bc80", "#cfb274"]
    tags: [food, organic]
    carries: {starch: 1}
    move: supported
    density: 700
    conductivity: 0.1
    burn: {ignites: 320, ticks: 40, heat: 550, becomes: charcoal}
  sugar:
    about: Dissolves, melts to caramel, and feeds ants.
    aliases: [sucrose]
    category: kitchen
    color: ["#faf0ee", "#f0e2e2"]
    grain: 0.5
    tags: [food]
    carries: {sugar: 1}
    move: powder
    density: 1590
    repose: 35
    dissolves: 2
    above: {temperature: 160, becomes: caramel, latent: 40}
    nourishes: 0
  syrup:
    about: Sugar water. Ferments, and boils back down to sugar.
    aliases: [molasses, treacle]
    category: kitchen
    color: ["#d8b878", "#dbbc7d"]
    tint: 0.4
    grain: 0.08
    tags: [food, sweet_drink]
    carries: {sugar: 1}
    move: liquid
    density: 1250
    viscosity: 150
    watery: 0.4
    heat_capacity: 2.5
    above: {temperature: 110, becomes: {steam: 1, sugar: 1}, latent: 120}
  caramel:
    about: Hot melted sugar. Sets as toffee, or burns black.
    category: kitchen
    color: ["#c07020", "#c47524"]
    grain: 0.08
    tags: [sticky]
    carries: {sugar: 1}
    move: liquid
    density: 1400
    viscosity: 8000
    watery: 0
    temperature: 170
    below: {temperature: 90, becomes: toffee, latent: 40}
    above: {temperature: 280, becomes: {charcoal: 1, smoke: 2}}
  toffee:
    about: Hard caramel. Dissolves slowly.
    aliases: [candy]
    category: kitchen
    color: ["#a05c24", "#a8642a"]
    grain: 0.15
    tags: [food]
    carries: {sugar: 1}
    density: 1450
    above: {temperature: 130, becomes: caramel, latent: 40}
    durability: 5
    breaks_into: sugar
    nourishes: 0
  honey:
    about: Slow and heavy, and never moulds. Bees make it, and it traps other insects.
    category: kitchen
    color: ["#e0a020", "#e3a526"]
    tint: 0.35
    grain: 0.08
    tags: [top_starter, food, sticky]
    carries: {sugar: 1}
    move: liquid
    density: 1420
    viscosity: 10000
    watery: 0.17
    heat_capacity: 2
    above: {temperature: 170, becomes: caramel, latent: 60}
    nourishes: 0
  vinegar:
    about: A mild acid. Fizzes on baking soda and curdles milk.
    aliases: [acetic_acid]
    category: kitchen
    color: ["#c8a488", "#cba88c"]
    opacity: 0.85
    grain: 0.08
    tags: [wet]
    carries: {acid: 0.3}
    move: liquid
    density: 1010
    tint: 0.08
    conductance: 0.0002
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 101, becomes: vinegar_vapour, latent: 150}
  baking_soda:
    about: Fizzes in acid, and gives off gas that chokes a fire.
    aliases: [sodium_bicarbonate, bicarb]
    category: kitchen
    color: ["#eef0f4", "#e2e6ec"]
    grain: 0.5
    carries: {base: 0.3, carbonate: 1}
    move: powder
    density: 2200
    dissolves: 0.1
    above: {temperature: 120, becomes: {washing_soda: 1, carbon_dioxide: 1}, latent: 40}
  lemon_juice:
    about: A mild acid that cleans copper and browns with heat.
    aliases: [citric_acid]
    category: kitchen
    color: ["#e8dc70", "#ebdf76"]
    grain: 0.08
    tags: [wet]
    carries: {acid: 0.4}
    move: liquid
    density: 1030
    tint: 0.15
    conductance: 0.0005
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 105, becomes: {steam: 8, toffee: 1}, latent: 150}
  cabbage_juice:
    about: A kitchen indicator that acid turns pink and a base turns green.
    aliases: [ph_indicator]
    category: kitchen
    color: ["#6c4498", "#6f479b"]
    grain: 0.08
    tags: [dye]
    move: liquid
    density: 1005
    carries: {cabbage: 1}
    heat_capacity: 3
  pink_cabbage_juice:
    about: Cabbage juice that has met acid.
    category: kitchen
    color: ["#e05c94", "#e36198"]
    grain: 0.08
    tags: [dye]
    move: liquid
    density: 1005
    carries: {pink_cabbage: 1}
    heat_capacity: 3
  green_cabbage_juice:
    about: Cabbage juice that has met a base.
    category: kitchen
    color: ["#309c8c", "#339f8f"]
    grain: 0.08
    tags: [dye]
    move: liquid
    density: 1005
    carries: {green_cabbage: 1}
    heat_capacity: 3
  milk:
    about: Curdles in acid, and freezes with sugar into ice cream.
    category: kitchen
    color: ["#f4f0e4", "#f6f2e8"]
    tint: 3
    grain: 0.08
    tags: [wet, food]
    move: liquid
    density: 1030
    viscosity: 2
    watery: 0.88
    fat: 0.035
    opacity: 1
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: {steam: 6, curds: 1}, latent: 150}
  curds:
    about: Salt turns them to cheese.
    category: kitchen
    color: ["#f0e8c4", "#e6dcb2"]
    grain: 0.5
    tags: [food, perishable]
    move: powder
    density: 1060
  cheese:
    about: Melts, moulds, and is eaten by ants.
    category: kitchen
    color: ["#f0c858", "#eac04e"]
    grain: 0.15
    tags: [food, organic, perishable]
    flat: true
    density: 1100
    conductivity: 0.1
    above: {temperature: 70, becomes: fondue, latent: 40}
    durability: 2
  fondue:
    about: Melted cheese. Sets again as it cools.
    aliases: [melted_cheese]
    category: kitchen
    color: ["#f6d468", "#f8d870"]
    grain: 0.08
    tags: [food, sticky]
    move: liquid
    density: 1080
    viscosity: 15000
    watery: 0.5
    yield_stress: 5
    temperature: 90
    below: {temperature: 45, becomes: cheese, latent: 40}
    burn: {ignites: 300, ticks: 60, heat: 500, becomes: charcoal}
  butter:
    about: Melts into oil. Lye turns it to soap.
    category: kitchen
    color: ["#f6e08c", "#f2da82"]
    grain: 0.1
    tags: [food, oily]
    move: sturdy
    density: 911
    conductivity: 0.1
    above: {temperature: 35, becomes: oil, latent: 40}
  ice_cream:
    about: Melts into milk and syrup.
    category: kitchen
    color: ["#f6d8d0", "#f2cec8"]
    grain: 0.15
    tags: [food]
    carries: {sugar: 1}
    move: sturdy
    density: 600
    temperature: -18
    conductivity: 0.1
    heat_capacity: 2
    above: {temperature: -2, becomes: {milk: 3, syrup: 1}, latent: 80}
  egg:
    about: Sets when cooked, and makes cake batter with flour.
    category: kitchen
    color: ["#f4c040", "#f6e8c0"]
    grain: 0.08
    tags: [food]
    move: liquid
    density: 1030
    viscosity: 300
    heat_capacity: 2
    above: {temperature: 70, becomes: omelette, latent: 40}
  omelette:
    about: Cooked egg. Left damp, it rots with a foul smell.
    aliases: [omelet]
    category: kitchen
    color: ["#f4d878", "#f8e8a8"]
    tags: [food, organic, perishable]
    move: sturdy
    density: 1000
    conductivity: 0.1
    burn: {ignites: 300, ticks: 40, heat: 500, becomes: charcoal}
  batter:
    about: Egg and flour. Bakes into cake.
    category: kitchen
    color: ["#ecd490", "#eed896"]
    grain: 0.08
    tags: [food]
    carries: {starch: 1}
    move: liquid
    density: 1100
    viscosity: 5000
    watery: 0.5
    yield_stress: 3
    heat_capacity: 2
    above: {temperature: 130, becomes: cake, latent: 40}
  cake:
    about: Soft and sweet, and gone once the ants find it.
    category: kitchen
    color: ["#e8b868", "#f0c87c", "#dca858"]
    tags: [food, organic, perishable]
    carries: {sugar: 1}
    density: 400
    conductivity: 0.08
    burn: {ignites: 320, ticks: 50, heat: 550, becomes: charcoal}
    durability: 2
  corn:
    about: Pops when it is heated.
    aliases: [maize]
    category: kitchen
    color: ["#f0b830", "#e4a828"]
    grain: 0.5
    tags: [food, grain]
    carries: {starch: 1}
    move: powder
    density: 1250
    conductivity: 0.5
    above: {temperature: 180, becomes: popping_corn, latent: 10}
  popping_corn:
    about: Flies up for a moment, and lands as popcorn.
    category: kitchen
    color: "#fff4d8"
    opacity: 1
    grain: 0.1
    move: gas
    density: 0.3
    conductivity: 0.04
    lifetime: {ticks: [20, 60], becomes: popcorn}
  popcorn:
    about: Light enough to float, and burns in a moment.
    category: kitchen
    color: ["#faf2dc", "#f2e4c0", "#fffaec"]
    grain: 0.5
    tags: [food, organic]
    move: powder
    density: 80
    conductivity: 0.04
    burn: {ignites: 330, ticks: 15, heat: 500, becomes: {ash: 1, empty: 3}}
  juice:
    about: Pressed fruit. Yeast turns it to wine.
    aliases: [grape_juice]
    category: kitchen
    color: ["#d8603c", "#db6540"]
    grain: 0.08
    tags: [wet, food, sweet_drink]
    carries: {sugar: 1}
    move: liquid
    density: 1050
    viscosity: 2
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 102, becomes: {steam: 4, syrup: 1}, latent: 150}
  wine:
    about: Distils to alcohol, and sours to vinegar in oxygen.
    category: kitchen
    color: ["#7c2040", "#802343"]
    grain: 0.08
    tags: [wet, dye]
    move: liquid
    density: 990
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 85, becomes: {alcohol_vapour: 1, water: 2}, latent: 60}
  soap:
    about: Dissolves into soapy water.
    category: kitchen
    color: ["#a8d8c8", "#b0decf"]
    grain: 0.12
    move: sturdy
    density: 1050
    conductivity: 0.1
