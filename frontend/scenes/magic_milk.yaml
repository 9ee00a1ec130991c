scene:
  about: Colours on milk flee from a drop of soap.
  guide: |
    When the colours stop, touch them with the `swab`, or let `dish_soap` fall from the `dropper`.
    Add more `red_colouring`, `yellow_colouring` or `blue_colouring`, or scatter `pepper`.
    Lower `soap.binding` for skimmed milk, on which soap lasts. `soap.curl` sets the eddies.
  view: top
  size: [288, 216]
  seed: 2
  ticks: 600
  params: {wash.enabled: false, mould.rate: 0, picture.style: smooth}
  steps:
    - fill: {material: wood}
    - fill: {material: porcelain, circle: [144, 108, 104]}
    - fill: {material: empty, circle: [144, 108, 97]}
    - fill: {material: milk, circle: [144, 108, 97], depth: 1.5}
    - fill: {material: red_colouring, circle: [128, 95, 15], depth: 0.3}
    - fill: {material: blue_colouring, circle: [160, 96, 15], depth: 0.25}
    - fill: {material: yellow_colouring, circle: [144, 126, 16], depth: 0.3}
    - {at: 60, fill: {material: dish_soap, circle: [144, 106, 3], depth: 0.6}}
    - {at: 420, fill: {material: dish_soap, circle: [116, 134, 3], depth: 0.5}}
