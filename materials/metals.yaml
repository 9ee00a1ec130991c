# Metals and alloys.
materials:
  iron:
    about: Conducts heat well and melts at 1538.
    category: metals
    color: ["#8e949e", "#868c97"]
    tags: [metal]
    density: 7870
    conductivity: 0.7
    hardness: 0.6
    above: {temperature: 1538, becomes: molten_iron, latent: 120}
  gold:
    about: Very dense, and untouched by acid.
    category: metals
    color: ["#e8b83a", "#f2c84e", "#dcaa30"]
    tags: [metal]
    density: 19300
    conductivity: 0.95
    hardness: 1
    above: {temperature: 1064, becomes: molten_gold, latent: 60}
