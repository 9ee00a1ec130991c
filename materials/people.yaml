# A person, who is three cells tall. What they do is in scripts/hooks/person.lua.
scripts: [../scripts/hooks/person.lua]

materials:
  person:
    about: Walks, jumps, swims and burns. While this is in hand, the arrow keys steer.
    category: creatures
    aliases: [human, stickman, player, man, woman, people]
    color: "#4878d8"
    grain: 0
    tags: [creature, lands, steered]
    density: 980
    fields: {heading: 0, leap: 0, breath: 0}
    hooks: {tick: {call: person, every: 2}}
    burn: {ignites: 200, ticks: [150, 240], heat: 300, becomes: bone}
    durability: 2
    pushed_aside: true
  person_body:
    about: The middle of a person, who grows it where there is room.
    category: creatures
    color: "#e84838"
    grain: 0
    density: 980
    burn: {ignites: 200, ticks: 300, heat: 300}
    without: {material: person, direction: down, radius: 2}
    durability: 2
    pushed_aside: true
  person_head:
    extends: person_body
    about: The top of a person, which needs air.
    color: ["#f0c8a0", "#d09868", "#986040"]

tests:
  - name: a person lands, stands up and walks to the wall that they are steered to
    scene:
      size: [40, 20]
      steps:
        - fill: {material: person, rect: [2, 2, 1, 1]}
        - fill: {material: stone, rect: [10, 18, 30, 2]}
        - steer_people: {x: 1}
        - {at: 200, fill: {material: empty, rect: [0, 0, 39, 20]}}
    ticks: 201
    expect: {person: 1, person_body: 1, person_head: 1}
  - name: a person needs a jump to get onto a ledge
    scene:
      size: [20, 20]
      steps:
        - fill: {material: person, rect: [2, 19, 1, 1]}
        - fill: {material: stone, rect: [10, 15, 10, 5]}
        - steer_people: {x: 1}
        - {at: 100, steer_people: {x: 1, y: -1}}
        - {at: 200, fill: {material: empty, rect: [0, 0, 10, 20]}}
    ticks: 201
    expect: {person: 1}
  - name: a person swims up from the bottom, and crosses a lake
    scene:
      size: [30, 40]
      steps:
        - fill: {material: water, rect: [0, 10, 30, 30]}
        - fill: {material: person, rect: [2, 39, 1, 1]}
        - steer_people: {toward: [29, 0]}
        - {at: 900, fill: {material: empty, rect: [0, 0, 28, 40]}}
    ticks: 901
    expect: {person: 1}
  - name: a person who is kept under water drowns
    scene:
      size: [8, 8]
      steps:
        - fill: {material: water}
        - fill: {material: person, rect: [2, 7, 1, 1]}
    ticks: 700
    expect: {person: 0, person_body: 0, person_head: 0, bone: 1}
  - name: a person burns
    scene:
      size: [30, 12]
      steps:
        - fill: {material: person, rect: [15, 11, 1, 1]}
        - steer_people: {}
        - {at: 10, fill: {material: fire, over: empty, rect: [12, 8, 7, 4]}}
    ticks: 400
    expect: {person: 0, bone: 1}
  - name: water saves a burning person
    scene:
      size: [30, 12]
      steps:
        - fill: {material: person, rect: [15, 11, 1, 1]}
        - {at: 10, fill: {material: fire, over: empty, rect: [8, 8, 15, 4]}}
        - {at: 50, fill: {material: water, over: empty, rect: [0, 6, 30, 6]}}
    ticks: 400
    expect: {person: 1}
