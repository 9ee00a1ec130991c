# Things to build with.
materials:
  glass:
    about: Proof against acid. Melts in a furnace.
    category: building
    color: ["#8fbfc4", "#98c7cb"]
    density: 2500
    conductivity: 0.15
    hardness: 1
    above: {temperature: 1100, becomes: molten_glass, latent: 40}
  brick:
    about: Stands great heat and passes little of it.
    category: building
    color: ["#a8553c", "#9b4b36", "#b46044"]
    density: 1900
    conductivity: 0.06
    hardness: 0.85
    above: {temperature: 1800, becomes: lava, latent: 100}
