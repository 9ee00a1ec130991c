# What acids do.
reactions:
  - {a: acid, b: {tag: metal}, becomes: [hydrogen, empty], chance: 0.1, resisted_by: hardness}
  - {a: acid, b: {move: static}, becomes: [empty, empty], chance: 0.1, resisted_by: hardness}
  - {a: acid, b: {move: powder}, becomes: [empty, empty], chance: 0.1, resisted_by: hardness}
