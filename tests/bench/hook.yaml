# Every pair of cells meets a rule whose hook reads and writes one field.
scripts: [hook.lua]

materials:
  counter: {color: "#d0d0d0", fields: {touches: 0}}
  anvil: {color: "#404040"}

reactions:
  - {a: counter, b: anvil, becomes: [keep, keep], hook: touch}

scene:
  size: [256, 256]
  seed: 1
  systems: [react]
  steps:
    - fill: {mix: {counter: 0.5, anvil: 0.5}}
