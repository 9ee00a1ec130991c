# Explosives, the rubble that they leave, and what pressure makes.
materials:
  tnt:
    about: A solid charge that breaks brick and stone. Heat or another blast sets it off.
    aliases: [bomb, explosive, trinitrotoluene]
    category: explosives
    color: ["#c8402e", "#bd3a2a", "#d24a36"]
    density: 1650
    conductivity: 0.1
    durability: 6
    explodes: {radius: 3, strength: 20, above: 280}
  nitroglycerin:
    about: A liquid that goes off at the least blast or warmth. Soaks into sawdust as dynamite.
    aliases: [nitro, nitroglycerine]
    category: explosives
    color: ["#d8d07a", "#dcd584"]
    move: liquid
    density: 1600
    viscosity: 36
    explodes: {radius: 3.5, strength: 24, above: 60}
  dynamite:
    about: Nitroglycerin made safe to handle. Pours into cracks, and breaks granite.
    category: explosives
    color: ["#d88a4a", "#c87a3e", "#b8402e"]
    move: powder
    density: 1400
    explodes: {radius: 3, strength: 21, above: 220}
  plastic_explosive:
    about: Cuts iron and concrete close by. Fire only burns it; it takes a blast to set it off.
    aliases: [c4, c-4, semtex]
    category: explosives
    color: ["#e2dcc4", "#dad4ba"]
    density: 1700
    conductivity: 0.05
    durability: 3
    burn: {ignites: 400, ticks: 90, heat: 700, becomes: smoke}
    explodes: {radius: 2, strength: 36, above: 5000, shock: 10}
  detonator:
    about: A small, sharp charge that a spark, a flame or a current sets off. It sets off any other.
    aliases: [blasting_cap]
    category: explosives
    color: ["#d8a838", "#b88828"]
    density: 3000
    durability: 6
    explodes: {radius: 3, strength: 13, above: 150, heat: 300, touches: [spark, ember],
      flame: smoke}
    powered: {heat: 400}
  detonating_cord:
    about: Carries a blast along its length almost at once, and harms little on the way.
    aliases: [det_cord, primacord]
    category: explosives
    color: ["#e8d038", "#38383c"]
    density: 1300
    durability: 3
    explodes: {radius: 1, strength: 3, above: 250, heat: 600}
  flash_powder:
    about: All flash and wind. Throws sand and crates far, and breaks next to nothing.
    category: explosives
    color: ["#c4c8d0", "#aeb2bc", "#dde0e6"]
    grain: 0.5
    move: powder
    density: 1200
    explodes: {radius: 5, strength: 5, above: 200, heat: 1800, flame: {white_fire: 1, empty: 3}}
  mine:
    about: Goes off when any grain touches it.
    aliases: [landmine, land_mine]
    category: explosives
    color: ["#56633c", "#4c5834"]
    density: 2500
    durability: 12
    explodes: {radius: 4, strength: 16, above: 500, touches: {move: powder}}
  caesium:
    about: A soft metal that explodes at the touch of water, and leaves lye.
    aliases: [cesium, rubidium]
    category: explosives
    color: ["#d8c890", "#e2d4a0"]
    move: sturdy
    density: 1930
    conductivity: 0.4
    explodes: {radius: 3.5, strength: 8, above: 670, heat: 700, touches: {tag: wet},
      flame: {lilac_fire: 2, steam: 1}, becomes: {lye: 1, hydrogen: 2}}
  firebomb:
    about: Bursts in a wide ball of flame and burning oil, with little force.
    aliases: [napalm, molotov]
    category: explosives
    color: ["#e87828", "#d86a20"]
    density: 1000
    durability: 4
    explodes: {radius: 4, strength: 4.5, above: 200, heat: 1500, flame: {fire: 8, oil: 1}}
  rubble:
    about: Broken brick. Melts to lava.
    aliases: [debris]
    category: building
    color: ["#9b4b36", "#7e4434", "#b46044", "#8a7a70"]
    grain: 0.6
    move: powder
    density: 1700
    conductivity: 0.06
    hardness: 0.8
    durability: 5
    above: {temperature: 1800, becomes: lava, latent: 100}

reactions:
  - {id: dynamite_soaks, a: nitroglycerin, b: sawdust, becomes: [empty, dynamite], chance: 0.05}
  - {id: rubble_in_concrete, a: rubble, b: wet_concrete, becomes: [concrete, keep], chance: 0.002}
  - {id: diamond_press, a: graphite, b: {move: gas}, becomes: [diamond, keep], chance: 0.01,
     when: {pressure: 12, above: 600}}

tests:
  - name: fire sets off TNT, which breaks brick and not iron
    scene:
      size: [48, 32]
      steps:
        - fill: {material: brick, rect: [14, 22, 4, 10]}
        - fill: {material: iron, rect: [30, 22, 4, 10]}
        - fill: {material: tnt, rect: [22, 28, 4, 4]}
        - fill: {material: fire, rect: [22, 27, 4, 1]}
    ticks: 10
    expect: {tnt: 0, brick: {max: 10}, rubble: {min: 30}, iron: 40}
  - name: fire only burns plastic explosive
    scene:
      size: [32, 24]
      steps:
        - fill: {material: brick, rect: [20, 14, 2, 10]}
        - fill: {material: plastic_explosive, rect: [14, 20, 4, 4], temperature: 500}
    ticks: 200
    expect: {plastic_explosive: 0, brick: 20}
  - name: a detonator makes plastic explosive cut iron
    scene:
      size: [32, 24]
      steps:
        - fill: {material: iron, rect: [18, 20, 2, 4]}
        - fill: {material: plastic_explosive, rect: [14, 20, 4, 4]}
        - fill: {material: detonator, rect: [13, 22, 1, 1], temperature: 400}
    ticks: 10
    expect: {plastic_explosive: 0, iron: 0}
  - name: detonating cord carries a blast to a far charge
    scene:
      size: [128, 16]
      steps:
        - fill: {material: detonating_cord, rect: [0, 15, 120, 1]}
        - fill: {material: tnt, rect: [120, 14, 2, 2]}
        - fill: {material: fire, rect: [0, 14, 1, 1]}
    ticks: 20
    expect: {detonating_cord: 0, tnt: 0}
  - name: nitroglycerin soaks into sawdust as dynamite
    scene:
      size: [16, 16]
      steps:
        - fill: {mix: {nitroglycerin: 0.5, sawdust: 0.5}, rect: [0, 10, 16, 6]}
    ticks: 200
    expect: {dynamite: {min: 15}}
  - name: caesium explodes in water
    scene:
      size: [32, 32]
      steps:
        - fill: {material: water, rect: [0, 26, 32, 6]}
        - fill: {material: caesium, rect: [15, 10, 2, 2]}
    ticks: 30
    expect: {caesium: 0}
  - name: sand sets off a mine
    scene:
      size: [24, 24]
      steps:
        - fill: {material: mine, rect: [10, 23, 3, 1]}
        - fill: {material: sand, rect: [11, 10, 1, 1]}
    ticks: 30
    expect: {mine: 0, sand: 1}
  - name: hot steam in a strong vessel presses graphite into diamond
    scene:
      size: [24, 24]
      params: {heat.cooling: 0}
      steps:
        - fill: {material: wall, rect: [4, 8, 16, 16]}
        - fill: {material: steam, rect: [6, 10, 12, 11], temperature: 700}
        - fill: {material: graphite, rect: [6, 21, 12, 1], temperature: 700}
    ticks: 300
    expect: {diamond: {min: 6}}
