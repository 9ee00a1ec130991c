# Gases, with their real densities. Air is 1.2.
materials:
  hydrogen:
    aliases: [h2]
    about: The lightest gas. Burns to steam, and explodes if mixed with oxygen.
    category: gases
    color: ["#6672a8", "#6b77ad"]
    grain: 0.1
    opacity: 0.6
    tags: [fuel]
    move: gas
    density: 0.09
    conductivity: 0.1
    burn: {ignites: 500, ticks: 2, heat: 1400, becomes: {fire: 2, steam: 1}, smoke: steam}
    explodes: {with: oxygen, radius: 1.5, strength: 6, above: 500, heat: 2000, gas: 2,
      becomes: {steam: 2, fire: 1}}
  oxygen:
    about: Turns any flame white hot, and rusts iron fast.
    aliases: [o2]
    category: gases
    color: ["#6c9cc4", "#70a0c8"]
    opacity: 0.45
    grain: 0.1
    carries: {oxidiser: 1}
    oxygen: 3
    move: gas
    density: 1.33
    conductivity: 0.02
    below: {temperature: -190, becomes: liquid_oxygen, latent: 100}
  carbon_dioxide:
    about: Pools low, and smothers flames and creatures. Leaves turn it to oxygen.
    aliases: [co2]
    category: gases
    color: ["#6a6a72", "#6e6e76"]
    opacity: 0.5
    grain: 0.1
    tags: [stifling]
    move: gas
    density: 1.84
    conductivity: 0.02
    below: {temperature: -100, becomes: dry_ice, latent: 60}
  nitrogen:
    about: Smothers flames. With hydrogen on hot iron it makes ammonia.
    aliases: [n2]
    category: gases
    color: ["#565e88", "#5a628c"]
    opacity: 0.4
    grain: 0.1
    tags: [stifling]
    move: gas
    density: 1.16
    conductivity: 0.02
  helium:
    about: Rises fast, burns with nothing, and slowly leaks away.
    category: gases
    color: ["#d0a0b4", "#d4a5b8"]
    opacity: 0.45
    grain: 0.1
    tags: [stifling]
    move: gas
    density: 0.17
    conductivity: 0.12
    lifetime: {ticks: [3000, 9000]}
  neon:
    about: Lights up red where a spark, a flame or an electrode touches it.
    aliases: [noble_gas, argon]
    category: gases
    color: ["#8c5a5c", "#905e60"]
    opacity: 0.45
    grain: 0.1
    move: gas
    density: 0.84
    conductivity: 0.04
  glowing_neon:
    about: Neon, lit for a moment. It passes the glow along.
    category: gases
    color: ["#ff5a3c", "#ff7850"]
    glow: 0.9
    opacity: 0.9
    grain: 0.1
    move: gas
    density: 0.84
    conductivity: 0.04
    lifetime: {ticks: [8, 14], becomes: tired_neon}
  tired_neon:
    about: Neon that has just glowed, and must rest before it can again.
    category: gases
    color: ["#a8483c", "#ac4c40"]
    glow: 0.2
    opacity: 0.6
    grain: 0.1
    move: gas
    density: 0.84
    conductivity: 0.04
    lifetime: {ticks: [50, 60], becomes: neon}
  chlorine:
    about: Heavy and poisonous. Bleaches, and makes salt with sodium.
    aliases: [poison_gas]
    category: gases
    color: ["#a8b848", "#adbd4e"]
    grain: 0.1
    opacity: 0.6
    carries: {poison: 1, bleach: 1}
    move: gas
    density: 2.99
    conductivity: 0.01
  ammonia:
    about: A pungent base that dissolves in water and feeds plants.
    aliases: [nh3]
    category: gases
    color: ["#88b0a0", "#8cb4a4"]
    opacity: 0.5
    grain: 0.1
    carries: {base: 1}
    move: gas
    density: 0.72
    conductivity: 0.02
  sulfur_dioxide:
    about: Choking fumes that turn cloud and rain to acid.
    aliases: [sulphur_dioxide, so2]
    category: gases
    color: ["#a09458", "#a4985c"]
    opacity: 0.5
    grain: 0.1
    carries: {poison: 1}
    move: gas
    density: 2.66
    conductivity: 0.01
    lifetime: {ticks: [1500, 4000]}
  hydrogen_sulfide:
    about: Smells of bad eggs, tarnishes silver, and burns blue.
    aliases: [hydrogen_sulphide, stench]
    category: gases
    color: ["#8c8a48", "#908e4c"]
    opacity: 0.5
    grain: 0.1
    tags: [fuel]
    carries: {poison: 1}
    move: gas
    density: 1.42
    conductivity: 0.02
    burn: {ignites: 260, ticks: 3, heat: 800, becomes: sulfur_dioxide, flame: blue_fire}
  acid_fumes:
    about: Boiled acid. Turns back to acid in water.
    aliases: [acid_gas, caustic_gas]
    category: gases
    color: ["#90b060", "#94b464"]
    opacity: 0.5
    grain: 0.1
    carries: {acid: 1}
    move: gas
    density: 1.5
    conductivity: 0.02
    lifetime: {ticks: [600, 1800]}
  ozone:
    about: Oxygen after a spark. Bleaches, perishes rubber, and soon reverts.
    aliases: [o3]
    category: gases
    color: ["#7c7ce0", "#8282e4"]
    opacity: 0.5
    grain: 0.1
    carries: {oxidiser: 1, bleach: 1}
    move: gas
    density: 2
    conductivity: 0.02
    lifetime: {ticks: [400, 1200], becomes: oxygen}
  propane:
    about: Heavier than air, so it pools where a flame can find it.
    aliases: [butane, lpg]
    category: gases
    color: ["#94785c", "#987c60"]
    opacity: 0.5
    grain: 0.1
    tags: [fuel]
    move: gas
    density: 1.88
    conductivity: 0.02
    burn: {ignites: 470, ticks: 3, heat: 1300, becomes: fire}
  petrol_vapour:
    about: Creeps along the ground, and flashes back to its source.
    aliases: [petrol_vapor, gasoline_vapor]
    category: gases
    color: ["#a08c50", "#a49054"]
    opacity: 0.5
    grain: 0.1
    tags: [fuel]
    move: gas
    density: 3.5
    conductivity: 0.02
    below: {temperature: 40, becomes: petrol, latent: 40}
    burn: {ignites: 250, ticks: 2, heat: 1100, becomes: fire}
    swells: 3
  alcohol_vapour:
    about: Condenses on anything cool, which is how a still works.
    aliases: [alcohol_vapor]
    category: gases
    color: ["#94a8b8", "#98acbc"]
    opacity: 0.45
    grain: 0.1
    tags: [fuel]
    move: gas
    density: 1.1
    temperature: 90
    conductivity: 0.03
    below: {temperature: 70, becomes: alcohol, latent: 80}
    burn: {ignites: 360, ticks: 2, heat: 800, becomes: blue_fire}
    swells: 3
  vinegar_vapour:
    about: Boiled vinegar, which condenses to vinegar.
    aliases: [vinegar_vapor]
    category: gases
    color: ["#c4b8b0", "#cbc0b8"]
    opacity: 0.5
    grain: 0.1
    move: gas
    density: 0.7
    temperature: 130
    conductivity: 0.03
    below: {temperature: 100, becomes: vinegar, latent: 150}
  mercury_vapour:
    about: Poisonous, and condenses to bright beads.
    aliases: [mercury_vapor]
    category: gases
    color: ["#8890a4", "#8c94a8"]
    grain: 0.1
    opacity: 0.6
    carries: {poison: 1}
    move: gas
    density: 4
    temperature: 400
    conductivity: 0.02
    below: {temperature: 340, becomes: mercury, latent: 60}
