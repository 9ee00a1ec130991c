# A base pack that loads quickly and still gives each plugin something to do.
pack: {id: base, version: 0.1.0}

defaults:
  burn: {flame: fire, smoke: smoke, quenched_by: {tag: wet}}
  explodes: {flame: fire}

materials:
  empty: {move: gas, density: 1.2}
  wall: {durability: 1000000, anchored: true}
  sand: {move: powder, density: 1600, repose: 34}
  water: {move: liquid, tags: [wet], above: {temperature: 100, becomes: smoke, latent: 150}}
  paint: {move: liquid, color: "#1f5fbf", tint: 1, carries: {sour: 0.3}}
  fire: {move: gas, density: 0.4, temperature: 800, lifetime: {ticks: [8, 24]}}
  smoke: {move: gas, density: 0.9}
  wood: {density: 650, burn: {ignites: 300, ticks: 20, heat: 650}, breaks_into: sand}
  tnt: {explodes: {radius: 3, strength: 20, above: 280}}
  copper: {conductance: 59000}
  actor: {for_actors: true, anchored: true, durability: 1000000}
  bread: {tags: [food, organic, perishable], flat: true}

modes:
  ink: {colors: ["#1230c0", "#2f9cf4", "#e4f4ff"]}
