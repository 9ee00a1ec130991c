# What a material can carry. A rule between elements holds for every carrier, so a new material
# that carries one takes part in all of its rules.
elements:
  acid: {about: "Fizzes on carbonates, neutralises bases, curdles milk and reddens indicators.",
    conductance: 0.0007, preserves: 100}
  base: {about: "Neutralises acids, and turns indicators blue or green.", conductance: 0.02}
  carbonate: {about: Gives off carbon dioxide in acid.}
  oxidiser: {about: "Feeds hot fuel, and scales or burns hot metal."}
  carbon: {about: "Wins metals from hot ores, and turns iron to steel."}
  catalyst: {about: "Speeds up peroxide, gas and acid making, and is not used up."}
  bleach: {about: Clears dyes and kills fungus., preserves: 200}
  poison: {about: Withers greenery and kills creatures.}
  nutrient: {about: "Feeds soil, grass and algae."}
  salt: {about: "Cures curds, clears muddy water and stops mould.", conductance: 0.2,
    preserves: 200, dries_to: salt}
  sugar: {about: "Chars in sulfuric acid, burns with saltpetre and sweetens ice cream."}
  starch: {about: "Turns iodine to ink, and hot acid turns it to syrup."}
  surfactant: {about: "Rises to the surface of a puddle and pulls it apart.", covers: 600}
  cabbage: {about: "The purple of red cabbage, which acid and base turn.", color: "#9468bc"}
  pink_cabbage: {about: The same in acid., color: "#f070a4"}
  green_cabbage: {about: The same in a base., color: "#3cb0a8"}
