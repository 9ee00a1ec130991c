scene:
  about: A glowing cloud turns slowly in the dark, and keeps the shape of a stir for long.
  guide: |
    Move the pointer across the cloud to `stir` it, and watch the trail wind round the middle.
    Drag to see it from the side, and turn the wheel to go closer.
  view: volume
  size: [64, 64, 64]
  params: {volume.mode: nebula, camera.yaw: 20, camera.pitch: 38, camera.zoom: 1.25, camera.drift: 2}
  steps:
    - vortex: {center: [50%, 50%, 50%], axis: [0, -1, 0], radius: 45%, strength: 3}
