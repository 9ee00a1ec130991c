# Gases.
materials:
  hydrogen:
    about: The lightest gas. Burns to steam.
    category: gases
    color: ["#4f5a86", "#545f8c"]
    tags: [fuel]
    move: gas
    density: 0.09
    conductivity: 0.1
    burn: {ignites: 500, ticks: 2, heat: 1400, becomes: {fire: 2, steam: 1}}
