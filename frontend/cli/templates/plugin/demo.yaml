# Uses the plugin's material key and command. It loads only with the plugin.
materials:
  "@NAME@_grit":
    about: Lights up as its level rises.
    color: ["#6b6f7a", "#858a96"]
    move: powder
    density: 1800
    "@NAME@_target": 1

scene:
  size: [160, 90]
  ticks: 300
  steps:
    - {every: 1, fill: {mix: {"@NAME@_grit": 0.3}, rect: [47%, 0, 10, 1]}}

tests:
  - name: sixteen cells are half way after 32 ticks at 1/64 a tick
    scene: {size: [4, 4], steps: [{fill: {material: "@NAME@_grit"}}]}
    ticks: 32
    expect: {"@NAME@.total": 8}
  - name: four charged cells have lost a quarter after 16 ticks
    scene: {size: [4, 4], steps: [{"@NAME@_charge": {rect: [0, 0, 2, 2]}}]}
    ticks: 16
    expect: {"@NAME@.total": 3}
