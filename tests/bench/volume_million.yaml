# Ink with a million tracers. A vortex keeps it moving fast from the first tick.
scene:
  view: volume
  params: {volume.tracers: 1000000}
  steps:
    - {every: 1, vortex: {center: [45%, 55%, 50%], axis: [1, 1, 2], radius: 35%}}
