# Colours for paper. In the side view they are coloured water.
materials:
  watercolour:
    about: Payne's grey, the shadow colour. Thin it with water, or glaze it over a dry wash.
    aliases: [watercolor]
    category: paints
    color: "#3d4a5e"
    tags: [wet, watercolour]
    move: liquid
    density: 1010
    viscosity: 1.5
    tint: 9
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: {steam: 5, dust: 1}, latent: 150}
  blue_watercolour:
    about: Ultramarine. With yellow it makes green; with red, violet.
    aliases: [blue_watercolor]
    extends: watercolour
    color: "#3862d2"
    tags: [top_starter]
  turquoise_watercolour:
    about: Cerulean, for skies and shallow water.
    aliases: [turquoise_watercolor]
    extends: watercolour
    color: "#3aa0c8"
  green_watercolour:
    about: Sap green, for leaves.
    aliases: [green_watercolor]
    extends: watercolour
    color: "#5c8a34"
    tags: [top_starter]
  yellow_watercolour:
    about: Gamboge. It glows under any other glaze.
    aliases: [yellow_watercolor]
    extends: watercolour
    color: "#fad22c"
    tags: [top_starter]
  orange_watercolour:
    about: A warm orange that turns blue to grey.
    aliases: [orange_watercolor]
    extends: watercolour
    color: "#f88a30"
  red_watercolour:
    about: Crimson. Drop clean water into it while it is damp, and it blooms.
    aliases: [red_watercolor]
    extends: watercolour
    color: "#e63252"
    tags: [top_starter]
  pink_watercolour:
    about: Rose, a cool red that makes clean violets.
    aliases: [pink_watercolor]
    extends: watercolour
    color: "#e04c8c"
  violet_watercolour:
    about: A deep violet for distance and dusk.
    aliases: [violet_watercolor]
    extends: watercolour
    color: "#7048a8"
  brown_watercolour:
    about: Burnt sienna, for earth and bark.
    aliases: [brown_watercolor]
    extends: watercolour
    color: "#a05a30"
    tags: [top_starter]

  gouache:
    about: Opaque white. It covers any dry colour, and turns a wet one chalky.
    aliases: [poster_paint, acrylic]
    category: paints
    color: "#fdfdfb"
    opacity: 1
    tags: [wet, gouache]
    move: liquid
    density: 1300
    viscosity: 20
    tint: 14
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: {steam: 3, dust: 1}, latent: 150}
  black_gouache: {about: "Flat, opaque black.", extends: gouache, color: "#1c1b1e"}
  red_gouache: {about: Opaque vermilion that shows on black., extends: gouache, color: "#dc3c28"}
  yellow_gouache: {about: Opaque yellow that shows on black., extends: gouache, color: "#f8cc30"}
  blue_gouache: {about: Opaque cobalt that shows on black., extends: gouache, color: "#3068c0"}

  marker:
    about: Black felt-tip ink. It is three dyes, and water parts them.
    aliases: [felt_tip, pen]
    category: paints
    color: "#1a1a1e"
    colorant: dye
    tags: [wet, dye]
    move: liquid
    density: 990
    viscosity: 2
    tint: 12
    conductivity: 0.3
    heat_capacity: 3
    above: {temperature: 100, becomes: {steam: 5, dust: 1}, latent: 150}
  green_marker: {about: Water parts it into blue and yellow., extends: marker, color: "#20a040"}
  red_marker: {about: Water parts it into pink and yellow., extends: marker, color: "#e02828"}
  violet_marker: {about: Water parts it into blue and pink., extends: marker, color: "#6030c8"}
