# 200 bodies of about 400 cells, in 8 waves of 25, tumble into water. Time it from tick 57, when the
# last wave is in the air and the first has yet to land.
scene:
  size: [1024, 1024]
  seed: 1
  steps:
    - fill: {material: water, rect: [0, 624, 1024, 400]}
    - {every: 8, until: 64, body: {material: wood, rect: [12, 10, 20, 20],
        velocity: [-0.6, 4], spin: -6}}
    - {every: 8, until: 64, body: {material: brick, circle: [62, 27, 11.3],
        velocity: [0.3, 4], spin: -1}}
    - {every: 8, until: 64, body: {material: plastic, rect: [86, 12, 33, 12],
        velocity: [-0.3, 4], spin: 4}}
    - {every: 8, until: 64, body: {material: stone, polygon: [126, 44, 142, 19, 158, 44],
        velocity: [0.6, 4], spin: -4}}
    - {every: 8, until: 64, body: {material: wood, rect: [172, 14, 20, 20],
        velocity: [0, 4], spin: 1}}
    - {every: 8, until: 64, body: {material: cork, circle: [222, 31, 11.3],
        velocity: [-0.6, 4], spin: 6}}
    - {every: 8, until: 64, body: {material: glass, rect: [246, 16, 33, 12],
        velocity: [0.3, 4], spin: -2}}
    - {every: 8, until: 64, body: {material: wood, polygon: [286, 36, 302, 11, 318, 36],
        velocity: [-0.3, 4], spin: 3}}
    - {every: 8, until: 64, body: {material: brick, rect: [332, 18, 20, 20],
        velocity: [0.6, 4], spin: -5}}
    - {every: 8, until: 64, body: {material: plastic, circle: [382, 23, 11.3],
        velocity: [0, 4], spin: 7}}
    - {every: 8, until: 64, body: {material: stone, rect: [406, 20, 33, 12],
        velocity: [-0.6, 4], spin: 5}}
    - {every: 8, until: 64, body: {material: wood, polygon: [446, 40, 462, 15, 478, 40],
        velocity: [0.3, 4], spin: -3}}
    - {every: 8, until: 64, body: {material: cork, rect: [492, 10, 20, 20],
        velocity: [-0.3, 4], spin: 2}}
    - {every: 8, until: 64, body: {material: glass, circle: [542, 27, 11.3],
        velocity: [0.6, 4], spin: -6}}
    - {every: 8, until: 64, body: {material: wood, rect: [566, 12, 33, 12],
        velocity: [0, 4], spin: -1}}
    - {every: 8, until: 64, body: {material: brick, polygon: [606, 44, 622, 19, 638, 44],
        velocity: [-0.6, 4], spin: 4}}
    - {every: 8, until: 64, body: {material: plastic, rect: [652, 14, 20, 20],
        velocity: [0.3, 4], spin: -4}}
    - {every: 8, until: 64, body: {material: stone, circle: [702, 31, 11.3],
        velocity: [-0.3, 4], spin: 1}}
    - {every: 8, until: 64, body: {material: wood, rect: [726, 16, 33, 12],
        velocity: [0.6, 4], spin: 6}}
    - {every: 8, until: 64, body: {material: cork, polygon: [766, 36, 782, 11, 798, 36],
        velocity: [0, 4], spin: -2}}
    - {every: 8, until: 64, body: {material: glass, rect: [812, 18, 20, 20],
        velocity: [-0.6, 4], spin: 3}}
    - {every: 8, until: 64, body: {material: wood, circle: [862, 23, 11.3],
        velocity: [0.3, 4], spin: -5}}
    - {every: 8, until: 64, body: {material: brick, rect: [886, 20, 33, 12],
        velocity: [-0.3, 4], spin: 7}}
    - {every: 8, until: 64, body: {material: plastic, polygon: [926, 40, 942, 15, 958, 40],
        velocity: [0.6, 4], spin: 5}}
    - {every: 8, until: 64, body: {material: stone, rect: [972, 10, 20, 20],
        velocity: [0, 4], spin: -3}}
