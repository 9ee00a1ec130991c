# Things to lay on paper, in the top view. They work from the side too.
materials:
  candle:
    about: Burns for about a minute, or six on paper, and keeps its heat to itself. Carbon dioxide puts it out.
    category: fire
    color: ["#f0e2bc", "#ecddb4"]
    grain: 0.05
    density: 900
    conductivity: 0
    hardness: 0.9
    burn: {ignites: 250, ticks: [3000, 3600], heat: 300, becomes: empty, smoke: empty, catches: 0.2,
           quenched_by: [{tag: wet}, {tag: stifling}]}
  match:
    about: A match head. A little heat sets it off, and it lights what it lies on.
    category: fire
    color: ["#c8382c", "#bc3228"]
    grain: 0.3
    density: 1800
    conductivity: 0.1
    burn: {ignites: 150, ticks: [14, 20], heat: 1100, becomes: {ash: 1, empty: 9}, catches: 1}

tests:
  - name: carbon dioxide puts out a candle from the side too
    scene:
      size: [8, 16]
      steps:
        - fill: {material: candle, rect: [4, 15, 1, 1], temperature: 400}
        - {at: 30, fill: {material: carbon_dioxide, over: [empty, fire]}}
    ticks: 3800
    expect: {candle: 1}
