# Water in its other forms.
materials:
  steam:
    about: Rises, cools, and falls as rain.
    category: water
    color: ["#a9b8c9", "#b3c1d0"]
    move: gas
    density: 0.6
    temperature: 130
    conductivity: 0.03
    below: {temperature: 100, becomes: water, latent: 150}
  salt_water:
    about: Sinks under fresh water and boils down to salt.
    category: water
    color: ["#2b6f96", "#2d739a"]
    extends: water
    tags: [salty]
    density: 1025
    above: {temperature: 102, becomes: {steam: 4, salt: 1}, latent: 150}
    below: {temperature: -10, becomes: ice, latent: 100}
  snow:
    about: Drifts, floats, and melts.
    category: water
    color: ["#f2f6fa", "#e4ecf4", "#d8e4f0"]
    move: powder
    density: 300
    temperature: -10
    conductivity: 0.05
    above: {temperature: 0, becomes: water, latent: 40}
