# What water does.
reactions:
  - {a: lava, b: water, becomes: [stone, steam], chance: 0.5}
  - {a: fire, b: {tag: wet}, becomes: [empty, keep], chance: 0.5}
  - {a: salt, b: {exactly: water}, becomes: [{keep: 2, empty: 1}, salt_water], chance: 0.05}
  - {a: salt, b: [ice, snow], becomes: [{keep: 2, empty: 1}, salt_water], chance: 0.02, when: {above: -10}}
  - {a: dust, b: water, becomes: [mud, empty], chance: 0.05}
  - {a: seed, b: mud, becomes: [plant, keep], chance: 0.02}
  - {a: plant, b: {exactly: water}, becomes: [keep, plant], chance: 0.01}
