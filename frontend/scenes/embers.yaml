scene:
  about: Flames and sparks over a bed of coals. Where you stir, the air grows warm and rises.
  guide: |
    Move the pointer low in the box to `stir` the flames. Drag to go round them.
    Draw a slow line and wait: the warmth that it leaves rolls upward.
    Take up the `vortex`, look down from above, and hold the button for a fire whirl.
  view: volume
  size: [64, 64, 64]
  params: {volume.mode: embers, camera.yaw: 20, camera.pitch: 6, camera.zoom: 1.08, camera.drift: 3}
