# Water in its other forms, and the coldest things.
materials:
  steam:
    about: Rises, cools, and falls as rain. Gathers into cloud round smoke or dust.
    aliases: [water_vapour, water_vapor]
    category: water
    color: ["#ccd7e2", "#d4dde8"]
    opacity: 0.5
    grain: 0.1
    move: gas
    density: 0.6
    temperature: 130
    conductivity: 0.03
    below: {temperature: 100, becomes: water, latent: 150}
    swells: 6
  salt_water:
    extends: water
    about: Sinks under fresh water and boils down to salt.
    aliases: [brine, seawater, saltwater]
    category: water
    color: ["#23688f", "#256b92"]
    tags: [salty]
    carries: {salt: 0.1}
    density: 1025
    conductance: 0.02
    above: {temperature: 102, becomes: {steam: 4, salt: 1}, latent: 150}
    below: {temperature: -10, becomes: salt_ice, latent: 100}
  snow:
    about: Drifts, floats and melts. In deep cold it packs into the ice under it.
    category: water
    color: ["#f2f6fa", "#e4ecf4", "#d8e4f0"]
    grain: 0.2
    tags: [frozen]
    move: powder
    density: 300
    temperature: -10
    conductivity: 0.05
    above: {temperature: 0, becomes: water, latent: 40}
    durability: 2
  cloud:
    about: Hangs overhead, then rains. In a frost it snows.
    aliases: [rain_cloud]
    category: water
    color: ["#d5dbe6", "#c8cfdc", "#dee3ec"]
    opacity: 0.8
    grain: 0.1
    move: gas
    density: 1
    conductivity: 0.05
    lifetime: {ticks: [200, 700], becomes: water}
    below: {temperature: -2, becomes: snow}
  hail:
    about: Pellets of ice that batter leaves and crack glass.
    category: water
    color: ["#cfe6f2", "#bcd9ea"]
    grain: 0.5
    tags: [frozen]
    move: powder
    density: 900
    temperature: -15
    conductivity: 0.3
    above: {temperature: 0, becomes: water, latent: 80}
  slush:
    about: Half-melted snow. Creeps, then thaws or freezes.
    category: water
    color: ["#9fbfd6", "#a5c4da"]
    grain: 0.25
    tags: [wet]
    move: liquid
    density: 950
    viscosity: 4000
    yield_stress: 10
    temperature: 0
    heat_capacity: 2
    above: {temperature: 2, becomes: water, latent: 50}
    below: {temperature: -4, becomes: ice, latent: 50}
  icicle:
    about: Grows downward where cold water drips from it.
    category: water
    color: ["#c4e6f0", "#b6deec"]
    tags: [frozen]
    density: 917
    temperature: -25
    conductivity: 0.4
    heat_capacity: 2
    above: {temperature: 0, becomes: water, latent: 100}
    durability: 6
    breaks_into: {hail: 1, snow: 1}
  muddy_water:
    extends: water
    about: River water. Clears as it drops its silt.
    aliases: [dirty_water]
    category: water
    color: ["#5f7f8c", "#63828d"]
    density: 1010
    lifetime: {ticks: [200, 700], becomes: {water: 3, silt: 1}}
    above: {temperature: 100, becomes: {steam: 3, silt: 1}, latent: 150}
    below: {temperature: 0, becomes: muddy_ice, latent: 100}
    tint: 0.6
  soda_water:
    extends: water
    about: Faintly sour, and fizzes until it is flat.
    aliases: [seltzer, fizzy_water]
    category: water
    color: ["#62a6cc", "#68abd0"]
    flicker: 0.3
    carries: {acid: 0.1}
    density: 1002
    lifetime: {ticks: [600, 2400], becomes: {water: 5, carbon_dioxide: 1}}
    below: {temperature: 0, becomes: soda_ice, latent: 100}
    above: {temperature: 100, becomes: {steam: 5, carbon_dioxide: 1}, latent: 150}
  soapy_water:
    extends: water
    about: Lifts oil, and froths when gas passes through it.
    category: water
    color: ["#8fa8d8", "#93acdb"]
    carries: {surfactant: 0.02}
    density: 995
    below: {temperature: 0, becomes: soapy_ice, latent: 100}
    above: {temperature: 100, becomes: {steam: 9, soap: 1}, latent: 150}
  foam:
    about: A wet blanket that floats on burning oil and smothers it.
    aliases: [suds]
    category: water
    color: ["#f0ead8", "#e4ddc8", "#faf6ea"]
    grain: 0.4
    tags: [wet]
    move: liquid
    density: 100
    viscosity: 100
    yield_stress: 3
    conductivity: 0.03
    lifetime: {ticks: [300, 900], becomes: {empty: 6, water: 1}}
  froth:
    about: Foam that is still swelling with gas.
    category: water
    color: ["#faf4e4", "#f0e8d4"]
    grain: 0.4
    move: liquid
    density: 90
    viscosity: 100
    conductivity: 0.03
    lifetime: {ticks: [150, 400], becomes: foam}
    emits: {material: foam, chance: 0.3}
  bubble:
    about: Floats up and pops.
    category: water
    color: ["#b8c8f0", "#e0bce8", "#b0e8e0"]
    flicker: 0.1
    opacity: 0.7
    grain: 0.1
    move: gas
    density: 1.1
    lifetime: {ticks: [100, 400]}
  dry_ice:
    about: Frozen carbon dioxide. Turns straight to gas, and makes fog in water.
    category: water
    color: ["#d8dce0", "#c9cfd6"]
    grain: 0.5
    move: powder
    density: 1560
    temperature: -110
    conductivity: 0.1
    above: {temperature: -78, becomes: carbon_dioxide, latent: 120}
  fog:
    about: Cold mist that creeps along the ground and leaves dew.
    aliases: [mist]
    category: water
    color: ["#8c9aac", "#93a0b1"]
    opacity: 0.45
    grain: 0.1
    move: gas
    density: 1.5
    conductivity: 0.03
    lifetime: {ticks: [150, 500], becomes: {empty: 15, water: 1}}
  liquid_nitrogen:
    about: Freezes what it touches as it boils away.
    aliases: [ln2]
    category: water
    color: ["#9cd0dc", "#a0d4df"]
    tint: 0
    grain: 0.08
    move: liquid
    density: 807
    viscosity: 0.16
    watery: 0
    temperature: -210
    conductivity: 0.3
    heat_capacity: 2
    above: {temperature: -196, becomes: nitrogen, latent: 400}
  liquid_oxygen:
    about: Pale blue and bitterly cold. Makes any fuel burn wildly.
    aliases: [lox]
    category: water
    color: ["#78a8ec", "#7cacee"]
    tint: 0.2
    grain: 0.08
    carries: {oxidiser: 1}
    move: liquid
    density: 1141
    viscosity: 0.2
    watery: 0
    temperature: -205
    conductivity: 0.3
    heat_capacity: 2
    above: {temperature: -183, becomes: oxygen, latent: 400}
