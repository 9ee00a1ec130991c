scene:
  about: Poppies paint themselves, in glazes and wet in wet.
  guide: |
    Paint `blue_watercolour` with the `brush`, and run `yellow_watercolour` into it while it is wet.
    Touch a wash with `water` when it has lost its shine, and it blooms. The `sponge` lifts it.
    Draw a line of black `marker`, and lay a very wet stroke of water along one side.
    White `gouache` covers anything that is dry. Lower `wash.drying` for more time.
  view: top
  size: [480, 320]
  seed: 4
  ticks: 1920
  params: {wash.drying: 3, wash.wicking: 9, wash.bleeding: 3.4, picture.style: smooth}
  steps:
    # The first petals, with deeper colour run into them.
    - brush: {material: red_watercolour, strength: 0.3, wetness: 0.58, polygon: [162, 122, 122, 129, 97, 125, 91, 112, 89, 97, 94, 80, 106, 67, 127, 65, 142, 58, 159, 49, 177, 49, 192, 59, 195, 80, 189, 95]}
    - {at: 2, brush: {material: red_watercolour, strength: 0.36, wetness: 0.58, polygon: [162, 122, 199, 116, 222, 118, 229, 129, 227, 141, 223, 154, 216, 167, 203, 175, 188, 180, 173, 185, 158, 186, 143, 184, 138, 166, 142, 150]}}
    - {at: 5, brush: {material: orange_watercolour, strength: 0.6, wetness: 0.66, path: [111, 99, 8, 142, 101, 12]}}
    - {at: 5, brush: {material: red_watercolour, strength: 1.1, wetness: 0.66, path: [169, 171, 2, 173, 140, 13, 202, 138, 2]}}
    - {at: 8, brush: {material: red_watercolour, strength: 0.34, wetness: 0.58, polygon: [340, 118, 315, 93, 306, 78, 312, 72, 319, 63, 332, 62, 346, 65, 359, 70, 371, 78, 384, 84, 397, 91, 398, 103, 391, 113, 376, 118]}}
    - {at: 10, brush: {material: red_watercolour, strength: 0.5, wetness: 0.58, polygon: [340, 118, 361, 131, 372, 143, 369, 151, 359, 154, 348, 153, 336, 150, 323, 148, 312, 140, 305, 132, 300, 124, 295, 116, 299, 109, 316, 110]}}
    - {at: 13, brush: {material: orange_watercolour, strength: 0.6, wetness: 0.66, path: [326, 85, 7, 342, 101, 9]}}
    - {at: 13, brush: {material: red_watercolour, strength: 1.1, wetness: 0.66, path: [309, 132, 2, 332, 128, 11, 347, 143, 2]}}
    - {at: 16, brush: {material: red_watercolour, strength: 0.4, wetness: 0.58, polygon: [252, 226, 230, 225, 218, 222, 211, 217, 210, 211, 212, 207, 217, 204, 219, 199, 221, 194, 226, 191, 233, 193, 238, 191, 244, 195, 249, 206]}}
    - {at: 18, brush: {material: red_watercolour, strength: 0.34, wetness: 0.58, polygon: [252, 226, 251, 205, 252, 194, 257, 190, 264, 184, 270, 184, 275, 187, 277, 193, 282, 194, 288, 196, 292, 200, 288, 208, 285, 214, 274, 219]}}
    - {at: 21, brush: {material: orange_watercolour, strength: 0.6, wetness: 0.66, path: [220, 221, 5, 237, 217, 6]}}
    - {at: 21, brush: {material: red_watercolour, strength: 1.1, wetness: 0.66, path: [280, 211, 2, 261, 216, 7, 254, 203, 2]}}
    - {at: 357, every: 4, until: 397, brush: {material: water, wetness: 1, path: [156, 66, 8, 170, 56, 5]}}
    - {at: 360, every: 4, until: 392, brush: {material: water, wetness: 1, path: [168, 180, 6, 179, 172, 4]}}
    - {at: 362, every: 4, until: 394, brush: {material: water, wetness: 1, path: [372, 92, 6, 383, 84, 4]}}
    # Stems, buds and leaves.
    - {at: 26, brush: {material: green_watercolour, strength: 0.8, path: [176, 186, 1.7, 186, 236, 1.4, 174, 304, 2]}}
    - {at: 30, brush: {material: green_watercolour, strength: 0.8, path: [330, 150, 1.5, 312, 204, 1.2, 316, 300, 1.8]}}
    - {at: 34, brush: {material: green_watercolour, path: [253, 230, 3, 252, 242, 1.5, 240, 272, 1.2, 238, 308, 1.6]}}
    - {at: 38, brush: {material: green_watercolour, strength: 0.8, path: [384, 296, 1.4, 376, 226, 1, 388, 176, 0.9, 408, 160, 0.8, 420, 172, 0.9]}}
    - {at: 42, brush: {material: green_watercolour, strength: 0.6, wetness: 0.56, path: [420, 170, 1.5, 423, 181, 6, 421, 194, 2.5]}}
    - {at: 42, brush: {material: red_watercolour, strength: 1.3, wetness: 0.56, path: [422, 188, 2.5, 420, 199, 1.5]}}
    - {at: 46, brush: {material: green_watercolour, strength: 0.8, path: [116, 300, 1.3, 108, 246, 1, 84, 216, 0.9]}}
    - {at: 46, brush: {material: green_watercolour, strength: 0.55, wetness: 0.56, path: [86, 219, 1.5, 77, 208, 6, 70, 196, 2]}}
    - {at: 46, brush: {material: brown_watercolour, strength: 0.9, wetness: 0.58, path: [83, 215, 2, 79, 211, 3]}}
    - {at: 50, brush: {material: green_watercolour, strength: 0.58, wetness: 0.56, path: [178, 284, 1, 200, 262, 6, 212, 240, 3, 214, 226, 0.2]}}
    - {at: 53, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [178, 284, 1, 200, 262, 2.5]}}
    - {at: 54, brush: {material: green_watercolour, strength: 0.59, wetness: 0.56, path: [174, 294, 1, 150, 266, 7, 138, 238, 3.5, 122, 222, 0.2]}}
    - {at: 57, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [174, 294, 1, 150, 266, 2.5]}}
    - {at: 58, brush: {material: green_watercolour, strength: 0.44, wetness: 0.56, path: [316, 286, 1, 338, 262, 7, 348, 240, 3, 364, 226, 0.2]}}
    - {at: 61, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [316, 286, 1, 338, 262, 2.5]}}
    - {at: 62, brush: {material: green_watercolour, strength: 0.44, wetness: 0.56, path: [384, 288, 1, 404, 266, 5, 424, 258, 3, 446, 244, 0.2]}}
    - {at: 65, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [384, 288, 1, 404, 266, 2.5]}}
    - {at: 66, brush: {material: green_watercolour, strength: 0.48, wetness: 0.56, path: [114, 294, 1, 90, 268, 5, 66, 258, 3, 48, 240, 0.2]}}
    - {at: 69, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [114, 294, 1, 90, 268, 2.5]}}
    - {at: 70, brush: {material: green_watercolour, strength: 0.54, wetness: 0.56, path: [314, 270, 1, 296, 256, 4, 284, 262, 2, 276, 280, 0.2]}}
    - {at: 73, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [314, 270, 1, 296, 256, 2.5]}}
    - {at: 490, dry: {}}
    # The second petals are glazed over the first, and the hearts bleed into them.
    - {at: 493, brush: {material: red_watercolour, strength: 0.5, wetness: 0.58, polygon: [162, 122, 155, 157, 144, 177, 126, 188, 111, 185, 105, 172, 92, 167, 84, 157, 77, 146, 78, 133, 82, 120, 89, 109, 98, 100, 127, 106]}}
    - {at: 496, brush: {material: red_watercolour, strength: 0.62, wetness: 0.58, polygon: [162, 122, 169, 91, 180, 73, 193, 72, 205, 74, 218, 77, 228, 84, 233, 95, 234, 107, 234, 118, 235, 129, 229, 140, 208, 143, 190, 139]}}
    - {at: 498, brush: {material: pink_watercolour, strength: 1.2, wetness: 0.64, path: [121, 161, 1.5, 143, 131, 11, 111, 125, 1.5]}}
    - {at: 498, brush: {material: red_watercolour, strength: 1.7, wetness: 0.64, path: [221, 125, 2, 178, 116, 14]}}
    - {at: 592, brush: {material: watercolour, strength: 1.3, wetness: 0.54, path: [151, 125, 9, 173, 119, 10]}}
    - {at: 501, brush: {material: red_watercolour, strength: 0.56, wetness: 0.58, polygon: [340, 118, 313, 121, 294, 120, 284, 114, 281, 107, 279, 100, 276, 93, 281, 88, 286, 84, 295, 82, 299, 77, 307, 75, 321, 85, 330, 96]}}
    - {at: 504, brush: {material: red_watercolour, strength: 0.66, wetness: 0.58, polygon: [340, 118, 362, 108, 378, 105, 388, 109, 400, 115, 405, 122, 405, 128, 401, 134, 404, 141, 403, 148, 399, 152, 388, 153, 375, 149, 361, 139]}}
    - {at: 506, brush: {material: pink_watercolour, strength: 1.2, wetness: 0.64, path: [296, 108, 1.5, 325, 111, 9, 314, 93, 1.5]}}
    - {at: 506, brush: {material: red_watercolour, strength: 1.7, wetness: 0.64, path: [379, 143, 2, 353, 121, 11]}}
    - {at: 600, brush: {material: watercolour, strength: 1.3, wetness: 0.54, path: [332, 115, 7, 348, 121, 8]}}
    - {at: 509, brush: {material: red_watercolour, strength: 0.62, wetness: 0.58, polygon: [252, 226, 235, 222, 229, 218, 225, 210, 226, 203, 233, 199, 240, 198, 246, 195, 254, 193, 261, 194, 267, 197, 271, 203, 273, 209, 266, 217]}}
    - {at: 512, brush: {material: pink_watercolour, strength: 1.2, wetness: 0.64, path: [239, 207, 1.5, 250, 216, 6, 257, 207, 1.5]}}
    - {at: 552, brush: {material: violet_watercolour, strength: 1.5, wetness: 0.58, path: [252, 223, 4, 251, 219, 6]}}
    # Grass.
    - {at: 514, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [56, 296, 0.5, 55, 284, 1.5, 52, 265, 0.8, 46, 248, 0.1]}}
    - {at: 517, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [102, 302, 0.5, 103, 283, 1.5, 108, 253, 0.8, 119, 227, 0.1]}}
    - {at: 520, brush: {material: green_watercolour, strength: 0.7, wetness: 0.35, path: [152, 299, 0.5, 153, 285, 1.5, 157, 263, 0.8, 164, 244, 0.1]}}
    - {at: 522, brush: {material: green_watercolour, strength: 0.7, wetness: 0.35, path: [199, 300, 0.5, 202, 283, 1, 210, 255, 0.8, 226, 230, 0.1]}}
    - {at: 525, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [248, 303, 0.5, 249, 288, 1.5, 252, 263, 0.8, 258, 241, 0.1]}}
    - {at: 528, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [301, 304, 0.5, 302, 285, 1.2, 305, 256, 0.8, 310, 230, 0.1]}}
    - {at: 530, brush: {material: green_watercolour, strength: 0.7, wetness: 0.35, path: [368, 305, 0.5, 369, 285, 1.4, 372, 251, 0.8, 379, 222, 0.1]}}
    - {at: 533, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [395, 299, 0.5, 397, 278, 1.5, 403, 246, 0.8, 416, 217, 0.1]}}
    - {at: 844, every: 4, until: 884, brush: {material: water, wetness: 1, path: [86, 145, 8, 100, 135, 5]}}
    - {at: 846, every: 4, until: 878, brush: {material: water, wetness: 1, path: [390, 127, 5, 400, 120, 3]}}
    - {at: 977, dry: {}}
    # Creases, stamens from a nearly dry brush, gouache, and spatter.
    - {at: 980, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [149, 114, 1.6, 137, 103, 1.3, 126, 92, 0.1]}}
    - {at: 981, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [157, 109, 1.6, 154, 94, 1.3, 151, 74, 0.1]}}
    - {at: 982, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [167, 108, 1.6, 174, 93, 1.3, 183, 76, 0.1]}}
    - {at: 984, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [175, 130, 1.6, 187, 141, 1.3, 206, 156, 0.1]}}
    - {at: 985, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [163, 136, 1.6, 161, 152, 1.3, 159, 174, 0.1]}}
    - {at: 986, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [338, 109, 1.6, 338, 100, 1.3, 332, 90, 0.1]}}
    - {at: 988, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [346, 112, 1.6, 353, 106, 1.3, 361, 96, 0.1]}}
    - {at: 989, brush: {material: watercolour, strength: 2.4, wetness: 0.3, pressure: 0.36, path: [155, 124, 13, 169, 120, 13]}}
    - {at: 989, brush: {material: watercolour, strength: 2.4, wetness: 0.3, path: [160, 122, 7, 164, 123, 7]}}
    - {at: 992, brush: {material: yellow_gouache, wetness: 0.12, pressure: 0.4, circle: [162, 121, 5]}}
    - {at: 993, brush: {material: watercolour, strength: 2.4, wetness: 0.3, pressure: 0.36, path: [334, 116, 11, 346, 120, 11]}}
    - {at: 993, brush: {material: watercolour, strength: 2.4, wetness: 0.3, path: [338, 118, 5, 342, 119, 5]}}
    - {at: 996, brush: {material: yellow_gouache, wetness: 0.12, pressure: 0.4, circle: [340, 117, 3]}}
    - {at: 997, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [262, 150, 2.6, 263, 150, 2.6]}}
    - {at: 998, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [272, 163, 1.2, 273, 163, 1.2]}}
    - {at: 1000, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [256, 168, 0.8, 257, 168, 0.8]}}
    - {at: 1001, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [416, 128, 2, 417, 128, 2]}}
    - {at: 1002, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [84, 64, 1.5, 85, 64, 1.5]}}
    - {at: 1004, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [204, 204, 1.3, 205, 204, 1.3]}}
    - {at: 1005, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [428, 140, 1, 429, 140, 1]}}
    - {at: 1006, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [284, 50, 1.3, 285, 50, 1.3]}}
    - {at: 1008, brush: {material: green_watercolour, strength: 0.8, wetness: 0.4, path: [20, 214, 2, 21, 214, 2]}}
    - {at: 1009, brush: {material: green_watercolour, strength: 0.8, wetness: 0.4, path: [464, 204, 1.5, 465, 204, 1.5]}}
    - {at: 1056, dry: {}}
    # The ground goes over it all: a pale wash, with colour dropped into it while it is wet.
    - {at: 1060, brush: {material: turquoise_watercolour, strength: 0.018, wetness: 0.66, polygon: [38, 44, 70, 26, 128, 30, 170, 18, 236, 28, 300, 20, 352, 30, 410, 22, 446, 46, 438, 92, 456, 138, 444, 190, 458, 246, 440, 290, 380, 300, 318, 292, 250, 304, 170, 296, 104, 302, 40, 286, 26, 236, 38, 186, 22, 128, 34, 88]}}
    - {at: 1062, brush: {material: turquoise_watercolour, strength: 0.24, wetness: 0.74, path: [42, 92, 8, 62, 48, 20, 112, 36, 8]}}
    - {at: 1064, brush: {material: blue_watercolour, strength: 0.17, wetness: 0.74, path: [204, 34, 6, 250, 52, 20, 262, 96, 5]}}
    - {at: 1065, brush: {material: blue_watercolour, strength: 0.24, wetness: 0.74, path: [372, 34, 6, 424, 56, 22, 432, 118, 7]}}
    - {at: 1066, brush: {material: violet_watercolour, strength: 0.2, wetness: 0.74, path: [420, 40, 4, 438, 70, 8]}}
    - {at: 1068, brush: {material: yellow_watercolour, strength: 0.17, wetness: 0.72, path: [40, 206, 8, 96, 232, 24, 190, 226, 14, 300, 240, 20, 380, 212, 24, 446, 226, 8]}}
    - {at: 1068, brush: {material: orange_watercolour, strength: 0.13, wetness: 0.72, path: [60, 222, 6, 110, 236, 13, 200, 232, 6, 300, 246, 11, 430, 228, 8]}}
    - {at: 1069, brush: {material: green_watercolour, strength: 0.36, wetness: 0.74, path: [34, 250, 6, 84, 278, 20, 150, 270, 12, 214, 286, 15]}}
    - {at: 1070, brush: {material: green_watercolour, strength: 0.42, wetness: 0.74, path: [290, 284, 8, 350, 268, 22, 410, 276, 16, 450, 250, 8]}}
    - {at: 1072, brush: {material: blue_watercolour, strength: 0.4, wetness: 0.74, path: [140, 292, 4, 184, 284, 10]}}
    - {at: 1073, brush: {material: turquoise_watercolour, strength: 0.45, wetness: 0.74, path: [318, 288, 5, 350, 280, 12, 372, 250, 4]}}
    # Far poppies melt into it.
    - {at: 1086, brush: {material: red_watercolour, strength: 0.5, wetness: 0.7, path: [49, 166, 7, 58, 173, 10, 68, 165, 6]}}
    - {at: 1093, brush: {material: red_watercolour, strength: 0.5, wetness: 0.7, path: [410, 202, 8, 420, 209, 11, 431, 200, 7]}}
    - {at: 1100, brush: {material: red_watercolour, strength: 0.5, wetness: 0.7, path: [326, 212, 4, 332, 217, 6, 338, 211, 4]}}
    # Once it is only damp, clean water blooms in it.
    - {at: 1420, every: 4, until: 1513, brush: {material: water, wetness: 1, path: [407, 70, 8, 422, 59, 5]}}
    - {at: 1417, every: 4, until: 1484, brush: {material: water, wetness: 1, path: [60, 55, 7, 73, 46, 4]}}
    - {at: 1440, every: 4, until: 1520, brush: {material: water, wetness: 1, path: [74, 279, 7, 87, 270, 4]}}
    - {at: 1460, every: 4, until: 1526, brush: {material: water, wetness: 1, path: [345, 276, 5, 355, 269, 3]}}
