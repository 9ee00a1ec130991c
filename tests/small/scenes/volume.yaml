modes:
  murk: {extends: ink, trails: 0.5, lifetime: [1, 2]}

scene:
  view: volume
  size: [32, 32, 32]
  params: {volume.mode: murk, volume.tracers: 50000}
  steps:
    - stir: {from: [30%, 62%, 50%], to: [52%, 46%, 50%], radius: 16%}
