# Soils and rocks.
materials:
  mud:
    about: Oozes, and bakes into brick.
    category: earth
    color: ["#5c4330", "#5f4632"]
    move: liquid
    density: 1500
    viscosity: 20000
    heat_capacity: 2
    above: {temperature: 400, becomes: brick}
  dust:
    about: Light, and burns in a flash.
    category: earth
    color: ["#a89a8c", "#9a8d80", "#b5a89a"]
    move: powder
    density: 400
    burn: {ignites: 300, ticks: 4, heat: 900, becomes: fire}
