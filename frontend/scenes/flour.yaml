scene:
  about: Flour, salt and sand each heap at their own angle. A hair dryer shifts only the flour.
  guide: |
    Hold the `dryer` beside the flour, and then beside the sand. Turn its speed up.
    Plough through the heaps with the `finger`. Their sides fall back to the same slope.
    Pour `water` on the salt, which dissolves, and on the sand, which is only washed along.
  view: top
  size: [400, 260]
  seed: 3
  ticks: 300
  params: {picture.style: smooth, look.paper: "#6f8494"}
  steps:
    - {every: 2, until: 22, fill: {material: flour, circle: [96, 120, 11], depth: 4}}
    - {every: 2, until: 40, fill: {material: salt, circle: [330, 58, 11], depth: 4}}
    - {every: 2, until: 40, fill: {material: sand, circle: [320, 190, 11], depth: 4}}
    - {at: 100, smear: {from: [310, 200], to: [236, 230], radius: 9}}
    - {at: 120, every: 1, until: 190, dryer: {center: [56, 132], radius: 18, toward: [5, -1]}}
