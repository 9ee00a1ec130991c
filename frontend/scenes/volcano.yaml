materials:
  gassy_lava:
    extends: lava
    about: Lava that froths with gas, and flies apart when it meets the air.
    color: ["#ff9a30", "#ff8424"]
    explodes: {radius: 2.2, strength: 11, above: 5000, touches: empty, gas: 7,
      becomes: {lava: 3, smoke: 5, ember: 1}}
  gas_seam: {extends: hot_rock, about: Charges the lava that touches it with gas.}
reactions:
  - {id: lava_takes_up_gas, a: gas_seam, b: {exactly: lava}, becomes: [keep, gassy_lava], chance: 0.004}
  - {id: froth_spreads, a: gassy_lava, b: {exactly: lava}, becomes: [keep, gassy_lava], chance: 0.15}
scene:
  about: A volcano erupts, and pours lava into the sea.
  guide: |
    Gas gathers in the `lava` until it reaches the air, and throws it high. Watch it run down to the sea.
    It sets as stone, and steam falls back as rain.
    Switch `phase.enabled` off and reset the scene. Heat still flows, but it melts and sets nothing.
    The lava on the slope now stays liquid however cool it gets, and the steam never rains.
    Black sand still forms at the shore, since that is a reaction and not a change of phase.
    Switch `phase.enabled` on again, and watch the cooled lava and steam change all at once.
  size: [320, 180]
  boundary: open_top
  params:
    scenery: {sky: dusk, sun_x: 0.8, sun_y: 0.56, horizon: 0.73, hills: 0.16, clouds: 0.35, shade: 0.4,
      haze: 0.8, reflection: 0.35, glints: 0.7, foam: 0.5}
  steps:
    - fill: {material: salt_water, rect: [40%, 72%, 60%, 28%]}
    - fill: {material: basalt, polygon: [0, 66%, 6%, 60%, 12%, 50%, 17%, 41%, 21%, 30%, 23%, 27%,
        25%, 31%, 29%, 32%, 31%, 31%, 34%, 39%, 39%, 49%, 45%, 59%, 52%, 68%, 60%, 78%, 68%, 87%,
        78%, 93%, 90%, 95%, 100%, 93%, 100%, 100%, 0, 100%]}
    - fill: {material: stone, polygon: [0, 76%, 12%, 60%, 22%, 42%, 27%, 40%, 33%, 47%, 44%, 67%,
        58%, 85%, 66%, 92%, 56%, 89%, 42%, 73%, 32%, 55%, 27%, 48%, 22%, 51%, 12%, 68%, 0, 83%],
        over: basalt}
    - fill: {material: granite, polygon: [0, 92%, 12%, 80%, 22%, 66%, 27%, 63%, 32%, 68%, 42%, 84%,
        52%, 97%, 44%, 96%, 32%, 77%, 27%, 72%, 22%, 76%, 12%, 88%, 0, 98%], over: basalt}
    - fill: {material: sand, polygon: [66%, 85%, 78%, 90%, 90%, 92%, 100%, 90%, 100%, 95%, 78%,
        96%], over: salt_water}
    # The chamber and the vent
    - fill: {material: lava, polygon: [24%, 29%, 30.5%, 30%, 28.5%, 38%, 28%, 50%, 29%, 64%, 28.5%,
        78%, 34%, 84%, 36%, 91%, 31%, 96%, 22%, 96%, 18%, 90%, 21%, 83%, 26%, 78%, 26.5%, 64%,
        25.5%, 50%, 26%, 38%]}
    - fill: {mix: {hot_rock: 0.12}, rect: [0, 33%, 50%, 67%], over: lava}
    - fill: {material: lava, polygon: [24%, 29%, 30.5%, 30%, 29%, 37%, 25.5%, 37%]}
    - fill: {material: lava_vent, line: [23.8%, 28.4%, 25.4%, 35%], width: 0.3%}
    - fill: {material: lava_vent, line: [30%, 29%, 28.8%, 36%], width: 0.3%}
    - fill: {material: gassy_lava, rect: [24%, 32%, 7%, 11%], over: lava}
    - fill: {material: gas_seam, rect: [27%, 39%, 0.7%, 0.6%]}
    - fill: {material: lava_vent, line: [25.6%, 36%, 25.6%, 47%], width: 0.3%}
    - fill: {material: fumarole, rect: [23%, 27.4%, 1.4%, 0.6%]}
    - fill: {material: lava, polygon: [30%, 29%, 32%, 30%, 36%, 40%, 40%, 50%, 38.5%, 50%, 33%,
        39%], over: empty}
    - fill: {mix: {smoke: 0.25}, polygon: [25%, 27%, 29%, 27%, 36%, 8%, 22%, 6%], over: empty}
    # The green side, and the reef
    - fill: {material: wood, line: [3%, 66%, 3%, 59.5%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [3%, 49%, 4.1%, 53.8%, 3.6%, 53.8%, 4.8%, 57.7%, 3.9%,
        57.7%, 5.2%, 61.6%, 0.8%, 61.6%, 2.1%, 57.7%, 1.2%, 57.7%, 2.4%, 53.8%, 1.9%, 53.8%]}
    - fill: {material: wood, line: [8%, 59%, 8%, 53.4%], width: 1%, over: [empty, grass]}
    - fill: {material: needles, polygon: [8%, 45%, 8.9%, 48.8%, 8.4%, 48.8%, 9.4%, 52%, 8.8%, 52%,
        9.8%, 55.1%, 6.2%, 55.1%, 7.2%, 52%, 6.6%, 52%, 7.5%, 48.8%, 7.1%, 48.8%]}
    - fill: {mix: {coral: 0.12}, line: [84%, 90.6%, 99%, 90.2%], width: 0.6%, over: salt_water}
    - fill: {mix: {kelp_shoot: 0.2}, rect: [72%, 84%, 8%, 0.6%], over: salt_water}
    - fill: {mix: {fish: 0.005}, rect: [70%, 75%, 30%, 13%], over: salt_water}
