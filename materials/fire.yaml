# Fuels, and what fire leaves.
materials:
  smoke:
    about: Rises and thins away.
    category: fire
    color: ["#3c3f4a", "#454853", "#343743"]
    move: gas
    density: 0.9
    conductivity: 0.02
    lifetime: {ticks: [60, 200]}
  ash:
    about: What fire leaves. Light enough to float.
    category: fire
    color: ["#9a9794", "#87847f", "#aeaba6"]
    move: powder
    density: 600
    conductivity: 0.05
  wax:
    about: Melts at a touch of heat and sets again.
    category: fire
    color: ["#ecdcb0", "#e6d4a6"]
    density: 900
    conductivity: 0.1
    hardness: 0.9
    above: {temperature: 60, becomes: molten_wax, latent: 60}
  molten_wax:
    about: Runs, burns, and sets as wax.
    category: fire
    color: ["#f2d78c", "#f4da92"]
    move: liquid
    density: 800
    viscosity: 8
    temperature: 80
    conductivity: 0.1
    below: {temperature: 55, becomes: wax, latent: 60}
    burn: {ignites: 250, ticks: 200, heat: 600, becomes: fire}
