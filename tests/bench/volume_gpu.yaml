# The largest volume, with a million tracers, at 1920x1080. A vortex keeps it moving fast.
scene:
  view: volume
  size: [128, 128, 128]
  params: {volume.tracers: 1000000, camera.width: 1920, camera.height: 1080}
  steps:
    - {every: 1, vortex: {center: [45%, 55%, 50%], axis: [1, 1, 2], radius: 35%}}
