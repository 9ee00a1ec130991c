# Solutions that have frozen. Each thaws to what it was, in either view.
materials:
  salt_ice:
    extends: ice
    about: Frozen brine. It keeps its salt, and thaws at -10.
    category: water
    color: ["#9cc4d4", "#a5cad9"]
    carries: {salt: 0.1}
    above: {temperature: -10, becomes: salt_water, latent: 100}
  muddy_ice:
    extends: ice
    about: Frozen river water, with the silt still in it.
    category: water
    color: ["#9fb0b0", "#a9b7b4"]
    above: {temperature: 0, becomes: muddy_water, latent: 100}
  soda_ice:
    extends: ice
    about: Frozen soda water. It thaws with its fizz.
    category: water
    color: ["#bcdcec", "#d0e8f4"]
    carries: {acid: 0.1}
    above: {temperature: 0, becomes: soda_water, latent: 100}
  soapy_ice:
    extends: ice
    about: Frozen soapy water, which thaws as it was.
    category: water
    color: ["#bcc8ec", "#c5d0f0"]
    carries: {surfactant: 0.02}
    above: {temperature: 0, becomes: soapy_water, latent: 100}
  acid_ice:
    extends: ice
    about: Frozen acid rain, and just as sour.
    category: water
    color: ["#b4d8cc", "#bdded3"]
    carries: {acid: 0.1}
    above: {temperature: 0, becomes: acid_rain, latent: 100}
  coffee_ice:
    extends: ice
    about: Frozen coffee, which thaws to coffee.
    category: water
    color: ["#8a6a4c", "#937456"]
    above: {temperature: -1, becomes: coffee, latent: 100}
