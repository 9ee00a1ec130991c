# Acids, bases, salts and indicators.
materials:
  lye:
    about: A strong base. Makes soap of fat, and eats aluminium and living things.
    aliases: [sodium_hydroxide, caustic_soda, alkali]
    category: chemistry
    color: ["#8c78c8", "#907ccb"]
    tint: 0.1
    grain: 0.08
    carries: {base: 1}
    move: liquid
    density: 1300
    conductance: 0.04
    viscosity: 8
    heat_capacity: 2.5
  sulfuric_acid:
    extends: acid
    about: Chars sugar and wood, and grows hot in water.
    aliases: [sulphuric_acid, battery_acid]
    category: chemistry
    color: ["#d8c850", "#dbcb55"]
    density: 1830
    conductance: 0.01
    viscosity: 25
    above: {temperature: 337, becomes: {sulfur_dioxide: 1, steam: 1}, latent: 150}
  nitric_acid:
    extends: acid
    about: Eats even copper and silver. With plain acid it makes aqua regia.
    category: chemistry
    color: ["#e0a040", "#e3a445"]
    carries: {acid: 1, oxidiser: 1}
    density: 1510
    conductance: 0.07
  aqua_regia:
    extends: acid
    about: The one acid that dissolves gold and platinum.
    category: chemistry
    color: ["#e87028", "#eb752d"]
    density: 1300
  hydrofluoric_acid:
    extends: acid
    about: Eats glass and quartz. Keep it in wax or plastic.
    category: chemistry
    color: ["#58d0a8", "#5cd3ac"]
    carries: {acid: 1, poison: 1}
    density: 1150
  acid_rain:
    about: Weakly sour water that harms leaves and limestone.
    category: chemistry
    color: ["#6ca088", "#70a38c"]
    tint: 0.05
    grain: 0.08
    tags: [wet]
    carries: {acid: 0.1}
    move: liquid
    density: 1001
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: {steam: 9, acid_fumes: 1}, latent: 150}
    below: {temperature: 0, becomes: acid_ice, latent: 100}
  quicklime:
    about: Roasted limestone. Water makes it boil.
    aliases: [lime, calcium_oxide]
    category: chemistry
    color: ["#f2eedc", "#e8e3ce"]
    grain: 0.5
    carries: {base: 1}
    move: powder
    density: 3300
    conductivity: 0.1
  slaked_lime:
    about: Makes mortar with sand, and turns to chalk in carbon dioxide.
    aliases: [calcium_hydroxide]
    category: chemistry
    color: ["#dcdcd0", "#d0d0c4"]
    grain: 0.5
    carries: {base: 1}
    move: powder
    density: 2210
    conductivity: 0.1
    above: {temperature: 580, becomes: quicklime, latent: 60}
  washing_soda:
    about: A base that lets sand melt to glass in much less heat.
    aliases: [sodium_carbonate, soda_ash]
    category: chemistry
    color: ["#dce6ec", "#cfdbe3"]
    grain: 0.5
    carries: {base: 1, carbonate: 1}
    move: powder
    density: 2540
  potash:
    about: A base won from ashes. Feeds plants, and colours a flame lilac.
    aliases: [potassium_carbonate]
    category: chemistry
    color: ["#e0d0d0", "#d4c2c4"]
    grain: 0.5
    carries: {base: 1, carbonate: 1, nutrient: 1}
    move: powder
    density: 2430
  bleach:
    about: Takes the colour out of things. Gives off chlorine with acid.
    category: chemistry
    color: ["#d4e4b8", "#d8e7bd"]
    grain: 0.08
    carries: {bleach: 1, poison: 1}
    move: liquid
    density: 1100
    tint: 0.1
    heat_capacity: 3
  peroxide:
    about: Froths into oxygen on a catalyst such as yeast.
    aliases: [hydrogen_peroxide]
    category: chemistry
    color: ["#b4dcdc", "#b8dfdf"]
    tint: 0.05
    opacity: 0.8
    grain: 0.08
    carries: {oxidiser: 1, bleach: 1}
    move: liquid
    density: 1110
    heat_capacity: 3
    above: {temperature: 150, becomes: {oxygen: 1, steam: 1}}
  blue_vitriol:
    about: Blue crystals of copper sulfate. Heat turns them white.
    aliases: [copper_sulfate, copper_sulphate]
    category: chemistry
    color: ["#2c6ce0", "#245cc8", "#4484ec"]
    grain: 0.5
    carries: {poison: 1}
    move: powder
    density: 2290
    above: {temperature: 110, becomes: white_vitriol, latent: 40}
  white_vitriol:
    about: Turns blue at the least trace of water.
    category: chemistry
    color: ["#dce0e4", "#ced4dc"]
    grain: 0.5
    move: powder
    density: 3600
    above: {temperature: 650, becomes: copper_oxide, latent: 40}
  copper_solution:
    about: Plates iron and zinc with copper, and boils down to blue crystals.
    category: chemistry
    color: ["#2c94d8", "#2f98db"]
    grain: 0.08
    tags: [wet]
    carries: {poison: 1}
    move: liquid
    density: 1150
    conductance: 0.005
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 102, becomes: {steam: 2, blue_vitriol: 1}, latent: 150}
  gold_solution:
    about: Gold dissolved in aqua regia. Zinc or iron brings it back as dust.
    category: chemistry
    color: ["#e8a820", "#ebac26"]
    grain: 0.08
    move: liquid
    density: 1400
    heat_capacity: 3
    above: {temperature: 110, becomes: {acid_fumes: 1, gold_dust: 1}, latent: 150}
  mineral_water:
    about: Drops its load as quartz on any crystal, when warm.
    category: chemistry
    color: ["#6cb4b8", "#70b8bb"]
    tint: 0.05
    grain: 0.08
    tags: [wet]
    move: liquid
    density: 1030
    conductivity: 0.3
    heat_capacity: 3
    temperature: 70
    above: {temperature: 101, becomes: {steam: 6, chalk: 1}, latent: 150}
  hot_ice:
    about: A supercooled liquid that sets at the touch of a crystal, and gets warm.
    aliases: [sodium_acetate]
    category: chemistry
    color: ["#a0c0c8", "#a4c4cb"]
    tint: 0.05
    opacity: 0.8
    grain: 0.08
    move: liquid
    density: 1280
    viscosity: 20
    heat_capacity: 2
  hot_ice_crystal:
    about: Sets off hot ice, and melts back into it.
    category: chemistry
    color: ["#e0eef0", "#cfe2e8", "#f0f8f8"]
    density: 1450
    heat_capacity: 2
    above: {temperature: 58, becomes: hot_ice, latent: 60}
    durability: 3
  litmus:
    about: An indicator that acid turns red and a base turns blue.
    category: chemistry
    color: ["#8458a8", "#875cab"]
    grain: 0.08
    tags: [dye]
    move: liquid
    density: 1000
    heat_capacity: 3
  red_litmus:
    about: Litmus that has met acid.
    category: chemistry
    color: ["#d84450", "#db4954"]
    grain: 0.08
    tags: [dye]
    move: liquid
    density: 1000
    heat_capacity: 3
  blue_litmus:
    about: Litmus that has met a base.
    category: chemistry
    color: ["#4058d0", "#445cd3"]
    grain: 0.08
    tags: [dye]
    move: liquid
    density: 1000
    heat_capacity: 3
  iodine:
    about: Brown tincture that turns starch to blue-black ink.
    category: chemistry
    color: ["#8c4420", "#904823"]
    grain: 0.08
    tags: [dye]
    move: liquid
    density: 1050
    heat_capacity: 2
  ink:
    about: Spreads its colour through paper. Bleach clears it.
    category: chemistry
    color: ["#242c68", "#262f6c"]
    tint: 6
    grain: 0.08
    tags: [dye]
    move: liquid
    density: 1020
    heat_capacity: 3
    above: {temperature: 100, becomes: {steam: 4, soot: 1}, latent: 150}
