# Ink at the defaults. It is timed once the idle stirrer is under way.
scene:
  view: volume
