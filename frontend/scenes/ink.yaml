scene:
  about: A box of fluid to stir.
  view: volume
  size: [64, 64, 64]
  params: {volume.mode: ink, camera.yaw: 20, camera.pitch: 12, camera.drift: 3}
