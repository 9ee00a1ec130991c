scene:
  about: A clean sheet of paper, seen from above.
  guide: |
    Paint `blue_watercolour` with the `brush`, and run `yellow_watercolour` into it while it is wet.
    `pour` some `honey` or `ketchup`, and draw the `finger` through it.
    Leave `red_paint` with the `dropper`, and strike it with the `hammer`.
    `paint` a heap of `flour` and hold the `dryer` to it, or put a `match` to the paper.
  view: top
  size: [480, 320]
  params: {picture.style: smooth}
