scene:
  about: Bread bakes, corn pops, soda fizzes, and cabbage juice tells acid from base.
  guide: |
    Drop `baking_soda` into the glasses on the shelf, and then `vinegar`.
    Hold `heat` under anything that might cook.
  size: [320, 180]
  steps:
    - fill: {material: brick, rect: [0, 94%, 100%, 6%]}
    - fill: {material: wood, rect: [0, 90%, 100%, 4%]}
    - fill: {material: wood, rect: [4%, 42%, 92%, 2.5%]}
    # Three glasses of indicator on the shelf
    - fill: {material: glass, rect: [10%, 16%, 14%, 26%]}
    - fill: {material: empty, rect: [11%, 16%, 12%, 24%]}
    - fill: {material: cabbage_juice, rect: [11%, 24%, 12%, 16%]}
    - fill: {material: lemon_juice, circle: [17%, 20%, 4%]}
    - fill: {material: glass, rect: [28%, 16%, 14%, 26%]}
    - fill: {material: empty, rect: [29%, 16%, 12%, 24%]}
    - fill: {material: cabbage_juice, rect: [29%, 24%, 12%, 16%]}
    - fill: {material: glass, rect: [46%, 16%, 14%, 26%]}
    - fill: {material: empty, rect: [47%, 16%, 12%, 24%]}
    - fill: {material: cabbage_juice, rect: [47%, 24%, 12%, 16%]}
    - fill: {material: baking_soda, circle: [53%, 20%, 4%]}
    # Peroxide, soap and yeast
    - fill: {material: glass, polygon: [76%, 14%, 82%, 14%, 82%, 24%, 88%, 42%, 70%, 42%, 76%, 24%]}
    - fill: {material: empty, polygon: [77%, 14%, 81%, 14%, 81%, 24.5%, 86.4%, 40%, 71.6%, 40%,
        77%, 24.5%]}
    - fill: {mix: {peroxide: 0.6, soapy_water: 0.4}, polygon: [76%, 28%, 82%, 28%, 86.4%, 40%,
        71.6%, 40%], over: empty}
    - fill: {material: yeast, circle: [79%, 5%, 1.6%]}
    # An oven
    - fill: {material: brick, rect: [6%, 62%, 28%, 28%]}
    - fill: {material: empty, rect: [8%, 66%, 24%, 22%]}
    - fill: {material: heater, rect: [8%, 66%, 24%, 1.5%]}
    - fill: {material: heater, rect: [9.5%, 79%, 21%, 8%]}
    - fill: {material: iron, rect: [11%, 78%, 18%, 9%]}
    - fill: {material: empty, rect: [11.7%, 77%, 16.6%, 8.5%]}
    - fill: {mix: {dough: 0.85, yeast: 0.15}, rect: [11.7%, 79%, 16.6%, 6.5%]}
    - fill: {material: heater, rect: [8%, 87%, 24%, 1.5%]}
    # A pan of corn
    - fill: {material: heater, rect: [43%, 88%, 18%, 2%]}
    - fill: {material: iron, rect: [41%, 74%, 22%, 14%]}
    - fill: {material: empty, rect: [42%, 74%, 20%, 13%]}
    - fill: {material: corn, rect: [42%, 83%, 20%, 4%]}
    # Vinegar over baking soda
    - fill: {material: glass, rect: [72%, 66%, 20%, 24%]}
    - fill: {material: empty, rect: [73%, 66%, 18%, 22%]}
    - fill: {material: baking_soda, polygon: [74%, 88%, 82%, 76%, 90%, 88%]}
    - fill: {material: vinegar, circle: [82%, 69%, 7%]}
