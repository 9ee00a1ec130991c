# Stylised: the figures are chosen so that a reactor fits on the screen and runs in seconds.
materials:
  uranium:
    about: A small lump is quiet, and one 30 cells across runs away. Water between lumps helps it along.
    aliases: [u235, nuclear_fuel]
    category: nuclear
    color: ["#5c7c48", "#688c50", "#526e42"]
    glow: 0.08
    density: 19000
    conductivity: 0.5
    heat_capacity: 2
    hardness: 0.8
    durability: 20
    above: {temperature: 1132, becomes: molten_uranium, latent: 40}
    decays: {half_life: 6000, neutrons: 1}
    fissile: {fast: 0.04, slow: 0.5, doppler: 900, neutrons: 2.5, heat: 40, becomes: {keep: 9999, nuclear_waste: 1}}
    captures: 0.005
    scatters: 0.15
  molten_uranium:
    extends: uranium
    about: A core that has melted down, and goes on splitting.
    aliases: [corium]
    color: ["#b8d040", "#d0e050"]
    glow: 0.6
    move: liquid
    viscosity: 6
    watery: 0
    temperature: 1300
    above: null
    below: {temperature: 1100, becomes: uranium, latent: 40}
    fissile: {fast: 0.04, slow: 0.5, doppler: 900, neutrons: 2.5, heat: 40, becomes: {keep: 49, nuclear_waste: 1}}
  plutonium:
    about: Runs away in a lump half as wide as uranium needs, and then explodes.
    category: nuclear
    color: ["#7c6c8c", "#887498", "#706280"]
    glow: 0.1
    density: 19800
    conductivity: 0.1
    hardness: 0.8
    durability: 20
    decays: {half_life: 3000, neutrons: 1}
    fissile: {fast: 0.1, slow: 0.6, neutrons: 2.9, heat: 300}
    captures: 0.005
    scatters: 0.15
    explodes: {radius: 6, strength: 120, above: 3000, heat: 4000, shock: 100, becomes: {fallout: 1, fire: 3}}
  nuclear_bomb:
    about: Heat, a signal or a current sets it off, and little is left.
    aliases: [nuke, atom_bomb, atomic_bomb]
    category: nuclear
    color: ["#d8c030", "#2c2c30"]
    grain: 0.05
    density: 8000
    conductivity: 0.5
    durability: 150
    above: {temperature: 250, becomes: imploded_core}
    powered: {becomes: imploded_core}
    captures: 0
  imploded_core:
    about: Plutonium squeezed so hard that any lump of it runs away at once.
    category: nuclear
    color: "#f8ffe0"
    glow: 1
    density: 40000
    conductivity: 1
    durability: 150
    decays: {half_life: 2, neutrons: 3, heat: 400}
    fissile: {fast: 0.6, slow: 0.9, neutrons: 3, heat: 1500}
    captures: 0
    explodes: {radius: 12, strength: 300, above: 9000, heat: 6000, shock: 100, becomes: {fallout: 1, fire: 1}}
  control_rod:
    about: Swallows neutrons, and so stills a reactor.
    aliases: [boron, cadmium]
    category: nuclear
    color: ["#30343c", "#383c46"]
    grain: 0.1
    density: 2500
    conductivity: 0.1
    hardness: 1
    durability: 30
    captures: 0.9
  heavy_water:
    about: Slows neutrons as water does, and swallows none.
    aliases: [deuterium]
    extends: water
    category: nuclear
    color: ["#3c60b8", "#4066bc"]
    density: 1107
    captures: 0
    above: {temperature: 101.4, becomes: heavy_steam, latent: 150}
    below: {temperature: 3.8, becomes: heavy_ice, latent: 100}
  heavy_ice:
    about: Frozen heavy water. It sinks in plain water, and thaws at 3.8.
    extends: ice
    category: nuclear
    color: ["#a0b8e6", "#a8c0ea"]
    density: 1018
    captures: 0
    above: {temperature: 3.8, becomes: heavy_water, latent: 100}
  heavy_steam:
    about: Boiled heavy water, which condenses to heavy water.
    extends: steam
    category: nuclear
    color: ["#bcc8e6", "#c4d0ea"]
    density: 0.67
    below: {temperature: 101.4, becomes: heavy_water, latent: 150}
  neutron_source:
    about: Gives off neutrons for ever, to start a reactor.
    category: nuclear
    color: ["#b8c860", "#a8b854"]
    glow: 0.3
    density: 3000
    hardness: 1
    decays: {half_life: 10, neutrons: 1}
  nuclear_waste:
    about: Spent fuel. It stays warm, and half of it is lead within a minute.
    aliases: [spent_fuel]
    category: nuclear
    color: ["#8ca020", "#788c1c"]
    glow: 0.2
    density: 10000
    conductivity: 0.3
    hardness: 0.8
    durability: 20
    decays: {half_life: 3600, heat: 100, becomes: lead}
  fallout:
    about: Glowing dust. Half of it fades in every ten seconds.
    category: nuclear
    color: ["#b0d048", "#90b038"]
    glow: 0.4
    move: powder
    density: 900
    decays: {half_life: 600, heat: 60, becomes: ash}

reactions:
  - {id: implosion_spreads, a: imploded_core, b: nuclear_bomb, becomes: [keep, imploded_core], chance: 1}

tests:
  - name: a nuclear bomb takes away a block of steel
    scene:
      size: [96, 64]
      steps:
        - fill: {material: steel, rect: [60, 54, 10, 10]}
        - fill: {material: nuclear_bomb, rect: [40, 58, 6, 6]}
        - {at: 20, fill: {material: lever_on, rect: [39, 63, 1, 1]}}
    ticks: 50
    expect: {nuclear_bomb: 0, imploded_core: 0, steel: {max: 10}, radiation.fissions: {min: 36}}
