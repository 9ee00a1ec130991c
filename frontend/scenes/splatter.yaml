scene:
  about: A hammer throws paint across the sheet, and each stain points the way it flew.
  guide: |
    Strike a blob with the `hammer`. The flatter a drop flew, the longer its stain.
    Leave more `red_paint` with the `dropper`, and strike that.
    Give the dropper an angle and no depth. At 30° a stain is twice as long as it is wide.
    Lower `drops.longest`, or `drops.spatter`, and reset the scene.
  view: top
  size: [480, 320]
  seed: 5
  ticks: 180
  params: {picture.style: smooth}
  steps:
    - fill: {material: red_paint, circle: [170, 130, 13], depth: 2.5}
    - fill: {material: paint, circle: [310, 150, 12], depth: 2.5}
    - fill: {material: yellow_paint, circle: [236, 110, 12], depth: 2}
    - fill: {material: ketchup, circle: [420, 60, 12], depth: 8}
    - {at: 30, hammer: {center: [170, 130], radius: 20, speed: 800}}
    - {at: 60, hammer: {center: [310, 150], radius: 20, speed: 800}}
    - {at: 90, hammer: {center: [236, 110], radius: 20, speed: 700}}
    # The same drop at 90, 60, 40, 30, 20 and 15 degrees.
    - {at: 110, drop: {material: red_paint, center: [34, 288], radius: 8, angle: 90}}
    - {at: 116, drop: {material: red_paint, center: [80, 288], radius: 8, angle: 60}}
    - {at: 122, drop: {material: red_paint, center: [132, 288], radius: 8, angle: 40}}
    - {at: 128, drop: {material: red_paint, center: [196, 288], radius: 8, angle: 30}}
    - {at: 134, drop: {material: red_paint, center: [276, 288], radius: 8, angle: 20}}
    - {at: 140, drop: {material: red_paint, center: [384, 288], radius: 8, angle: 15}}
