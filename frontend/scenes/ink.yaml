scene:
  about: Threads of blue ink in a box of water. Move the pointer to stir it.
  guide: |
    Move the pointer through the box to `stir`. Drag to go round it, and turn the wheel to zoom.
    Take up the `vortex`, and hold the button to wind the ink in.
    Leave it alone for a few seconds, and it stirs itself.
  view: volume
  size: [64, 64, 64]
  params: {volume.mode: ink, camera.yaw: 20, camera.pitch: 12, camera.zoom: 1.15, camera.drift: 3}
  steps:
    - stir: {from: [30%, 62%, 50%], to: [52%, 46%, 50%], radius: 16%}
