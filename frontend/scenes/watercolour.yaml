scene:
  about: Poppies paint themselves, wet in wet and then in glazes. Take the brush and join in.
  view: top
  size: [480, 320]
  seed: 4
  ticks: 2640
  params: {wash.drying: 2, picture.style: smooth}
  steps:
    # The ground: a pale wash, with colour dropped into it while it is wet.
    - brush: {material: turquoise_watercolour, strength: 0.018, wetness: 0.66, polygon: [38, 44, 70, 26, 128, 30, 170, 18, 236, 28, 300, 20, 352, 30, 410, 22, 446, 46, 438, 92, 456, 138, 444, 190, 458, 246, 440, 290, 380, 300, 318, 292, 250, 304, 170, 296, 104, 302, 40, 286, 26, 236, 38, 186, 22, 128, 34, 88]}
    - {at: 4, brush: {material: turquoise_watercolour, strength: 0.24, wetness: 0.74, path: [42, 92, 8, 62, 48, 20, 112, 36, 8]}}
    - {at: 6, brush: {material: blue_watercolour, strength: 0.17, wetness: 0.74, path: [204, 34, 6, 250, 52, 20, 262, 96, 5]}}
    - {at: 8, brush: {material: blue_watercolour, strength: 0.24, wetness: 0.74, path: [372, 34, 6, 424, 56, 22, 432, 118, 7]}}
    - {at: 10, brush: {material: violet_watercolour, strength: 0.2, wetness: 0.74, path: [420, 40, 4, 438, 70, 8]}}
    - {at: 12, brush: {material: yellow_watercolour, strength: 0.17, wetness: 0.72, path: [40, 206, 8, 96, 232, 24, 190, 226, 14, 300, 240, 20, 380, 212, 24, 446, 226, 8]}}
    - {at: 12, brush: {material: orange_watercolour, strength: 0.13, wetness: 0.72, path: [60, 222, 6, 110, 236, 13, 200, 232, 6, 300, 246, 11, 430, 228, 8]}}
    - {at: 14, brush: {material: green_watercolour, strength: 0.36, wetness: 0.74, path: [34, 250, 6, 84, 278, 20, 150, 270, 12, 214, 286, 15]}}
    - {at: 16, brush: {material: green_watercolour, strength: 0.42, wetness: 0.74, path: [290, 284, 8, 350, 268, 22, 410, 276, 16, 450, 250, 8]}}
    - {at: 18, brush: {material: blue_watercolour, strength: 0.4, wetness: 0.74, path: [140, 292, 4, 184, 284, 10]}}
    - {at: 20, brush: {material: turquoise_watercolour, strength: 0.45, wetness: 0.74, path: [318, 288, 5, 350, 280, 12, 372, 250, 4]}}
    # Far poppies melt into it.
    - {at: 40, brush: {material: red_watercolour, strength: 0.5, wetness: 0.7, path: [49, 166, 7, 58, 173, 10, 68, 165, 6]}}
    - {at: 50, brush: {material: red_watercolour, strength: 0.5, wetness: 0.7, path: [410, 202, 8, 420, 209, 11, 431, 200, 7]}}
    - {at: 60, brush: {material: red_watercolour, strength: 0.5, wetness: 0.7, path: [326, 212, 4, 332, 217, 6, 338, 211, 4]}}
    # Once it is only damp, clean water blooms in it.
    - {at: 540, every: 4, until: 680, brush: {material: water, wetness: 1, path: [407, 70, 8, 422, 59, 5]}}
    - {at: 536, every: 4, until: 636, brush: {material: water, wetness: 1, path: [60, 55, 7, 73, 46, 4]}}
    - {at: 570, every: 4, until: 690, brush: {material: water, wetness: 1, path: [74, 279, 7, 87, 270, 4]}}
    - {at: 600, every: 4, until: 700, brush: {material: water, wetness: 1, path: [345, 276, 5, 355, 269, 3]}}
    - {at: 860, dry: {}}
    # The first petals, with deeper colour run into them.
    - {at: 864, brush: {material: red_watercolour, strength: 0.3, wetness: 0.58, polygon: [162, 122, 122, 129, 97, 125, 91, 112, 89, 97, 94, 80, 106, 67, 127, 65, 142, 58, 159, 49, 177, 49, 192, 59, 195, 80, 189, 95]}}
    - {at: 868, brush: {material: red_watercolour, strength: 0.36, wetness: 0.58, polygon: [162, 122, 199, 116, 222, 118, 229, 129, 227, 141, 223, 154, 216, 167, 203, 175, 188, 180, 173, 185, 158, 186, 143, 184, 138, 166, 142, 150]}}
    - {at: 872, brush: {material: orange_watercolour, strength: 0.6, wetness: 0.66, path: [111, 99, 8, 142, 101, 12]}}
    - {at: 872, brush: {material: red_watercolour, strength: 1.1, wetness: 0.66, path: [169, 171, 2, 173, 140, 13, 202, 138, 2]}}
    - {at: 876, brush: {material: red_watercolour, strength: 0.34, wetness: 0.58, polygon: [340, 118, 315, 93, 306, 78, 312, 72, 319, 63, 332, 62, 346, 65, 359, 70, 371, 78, 384, 84, 397, 91, 398, 103, 391, 113, 376, 118]}}
    - {at: 880, brush: {material: red_watercolour, strength: 0.5, wetness: 0.58, polygon: [340, 118, 361, 131, 372, 143, 369, 151, 359, 154, 348, 153, 336, 150, 323, 148, 312, 140, 305, 132, 300, 124, 295, 116, 299, 109, 316, 110]}}
    - {at: 884, brush: {material: orange_watercolour, strength: 0.6, wetness: 0.66, path: [326, 85, 7, 342, 101, 9]}}
    - {at: 884, brush: {material: red_watercolour, strength: 1.1, wetness: 0.66, path: [309, 132, 2, 332, 128, 11, 347, 143, 2]}}
    - {at: 888, brush: {material: red_watercolour, strength: 0.4, wetness: 0.58, polygon: [252, 226, 230, 225, 218, 222, 211, 217, 210, 211, 212, 207, 217, 204, 219, 199, 221, 194, 226, 191, 233, 193, 238, 191, 244, 195, 249, 206]}}
    - {at: 892, brush: {material: red_watercolour, strength: 0.34, wetness: 0.58, polygon: [252, 226, 251, 205, 252, 194, 257, 190, 264, 184, 270, 184, 275, 187, 277, 193, 282, 194, 288, 196, 292, 200, 288, 208, 285, 214, 274, 219]}}
    - {at: 896, brush: {material: orange_watercolour, strength: 0.6, wetness: 0.66, path: [220, 221, 5, 237, 217, 6]}}
    - {at: 896, brush: {material: red_watercolour, strength: 1.1, wetness: 0.66, path: [280, 211, 2, 261, 216, 7, 254, 203, 2]}}
    - {at: 1400, every: 4, until: 1460, brush: {material: water, wetness: 1, path: [156, 66, 8, 170, 56, 5]}}
    - {at: 1404, every: 4, until: 1452, brush: {material: water, wetness: 1, path: [168, 180, 6, 179, 172, 4]}}
    - {at: 1408, every: 4, until: 1456, brush: {material: water, wetness: 1, path: [372, 92, 6, 383, 84, 4]}}
    # Stems, buds and leaves.
    - {at: 904, brush: {material: green_watercolour, strength: 0.8, path: [176, 186, 1.7, 186, 236, 1.4, 174, 304, 2]}}
    - {at: 910, brush: {material: green_watercolour, strength: 0.8, path: [330, 150, 1.5, 312, 204, 1.2, 316, 300, 1.8]}}
    - {at: 916, brush: {material: green_watercolour, path: [253, 230, 3, 252, 242, 1.5, 240, 272, 1.2, 238, 308, 1.6]}}
    - {at: 922, brush: {material: green_watercolour, strength: 0.8, path: [384, 296, 1.4, 376, 226, 1, 388, 176, 0.9, 408, 160, 0.8, 420, 172, 0.9]}}
    - {at: 928, brush: {material: green_watercolour, strength: 0.6, wetness: 0.56, path: [420, 170, 1.5, 423, 181, 6, 421, 194, 2.5]}}
    - {at: 928, brush: {material: red_watercolour, strength: 1.3, wetness: 0.56, path: [422, 188, 2.5, 420, 199, 1.5]}}
    - {at: 934, brush: {material: green_watercolour, strength: 0.8, path: [116, 300, 1.3, 108, 246, 1, 84, 216, 0.9]}}
    - {at: 934, brush: {material: green_watercolour, strength: 0.55, wetness: 0.56, path: [86, 219, 1.5, 77, 208, 6, 70, 196, 2]}}
    - {at: 934, brush: {material: brown_watercolour, strength: 0.9, wetness: 0.58, path: [83, 215, 2, 79, 211, 3]}}
    - {at: 940, brush: {material: green_watercolour, strength: 0.58, wetness: 0.56, path: [178, 284, 1, 200, 262, 6, 212, 240, 3, 214, 226, 0.2]}}
    - {at: 944, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [178, 284, 1, 200, 262, 2.5]}}
    - {at: 946, brush: {material: green_watercolour, strength: 0.59, wetness: 0.56, path: [174, 294, 1, 150, 266, 7, 138, 238, 3.5, 122, 222, 0.2]}}
    - {at: 950, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [174, 294, 1, 150, 266, 2.5]}}
    - {at: 952, brush: {material: green_watercolour, strength: 0.44, wetness: 0.56, path: [316, 286, 1, 338, 262, 7, 348, 240, 3, 364, 226, 0.2]}}
    - {at: 956, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [316, 286, 1, 338, 262, 2.5]}}
    - {at: 958, brush: {material: green_watercolour, strength: 0.44, wetness: 0.56, path: [384, 288, 1, 404, 266, 5, 424, 258, 3, 446, 244, 0.2]}}
    - {at: 962, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [384, 288, 1, 404, 266, 2.5]}}
    - {at: 964, brush: {material: green_watercolour, strength: 0.48, wetness: 0.56, path: [114, 294, 1, 90, 268, 5, 66, 258, 3, 48, 240, 0.2]}}
    - {at: 968, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [114, 294, 1, 90, 268, 2.5]}}
    - {at: 970, brush: {material: green_watercolour, strength: 0.54, wetness: 0.56, path: [314, 270, 1, 296, 256, 4, 284, 262, 2, 276, 280, 0.2]}}
    - {at: 974, brush: {material: blue_watercolour, strength: 0.6, wetness: 0.58, path: [314, 270, 1, 296, 256, 2.5]}}
    - {at: 1600, dry: {}}
    # The second petals are glazed over the first, and the hearts bleed into them.
    - {at: 1604, brush: {material: red_watercolour, strength: 0.5, wetness: 0.58, polygon: [162, 122, 155, 157, 144, 177, 126, 188, 111, 185, 105, 172, 92, 167, 84, 157, 77, 146, 78, 133, 82, 120, 89, 109, 98, 100, 127, 106]}}
    - {at: 1608, brush: {material: red_watercolour, strength: 0.62, wetness: 0.58, polygon: [162, 122, 169, 91, 180, 73, 193, 72, 205, 74, 218, 77, 228, 84, 233, 95, 234, 107, 234, 118, 235, 129, 229, 140, 208, 143, 190, 139]}}
    - {at: 1612, brush: {material: pink_watercolour, strength: 1.2, wetness: 0.64, path: [121, 161, 1.5, 143, 131, 11, 111, 125, 1.5]}}
    - {at: 1612, brush: {material: red_watercolour, strength: 1.7, wetness: 0.64, path: [221, 125, 2, 178, 116, 14]}}
    - {at: 1752, brush: {material: watercolour, strength: 1.3, wetness: 0.54, path: [151, 125, 9, 173, 119, 10]}}
    - {at: 1616, brush: {material: red_watercolour, strength: 0.56, wetness: 0.58, polygon: [340, 118, 313, 121, 294, 120, 284, 114, 281, 107, 279, 100, 276, 93, 281, 88, 286, 84, 295, 82, 299, 77, 307, 75, 321, 85, 330, 96]}}
    - {at: 1620, brush: {material: red_watercolour, strength: 0.66, wetness: 0.58, polygon: [340, 118, 362, 108, 378, 105, 388, 109, 400, 115, 405, 122, 405, 128, 401, 134, 404, 141, 403, 148, 399, 152, 388, 153, 375, 149, 361, 139]}}
    - {at: 1624, brush: {material: pink_watercolour, strength: 1.2, wetness: 0.64, path: [296, 108, 1.5, 325, 111, 9, 314, 93, 1.5]}}
    - {at: 1624, brush: {material: red_watercolour, strength: 1.7, wetness: 0.64, path: [379, 143, 2, 353, 121, 11]}}
    - {at: 1764, brush: {material: watercolour, strength: 1.3, wetness: 0.54, path: [332, 115, 7, 348, 121, 8]}}
    - {at: 1628, brush: {material: red_watercolour, strength: 0.62, wetness: 0.58, polygon: [252, 226, 235, 222, 229, 218, 225, 210, 226, 203, 233, 199, 240, 198, 246, 195, 254, 193, 261, 194, 267, 197, 271, 203, 273, 209, 266, 217]}}
    - {at: 1632, brush: {material: pink_watercolour, strength: 1.2, wetness: 0.64, path: [239, 207, 1.5, 250, 216, 6, 257, 207, 1.5]}}
    - {at: 1692, brush: {material: violet_watercolour, strength: 1.5, wetness: 0.58, path: [252, 223, 4, 251, 219, 6]}}
    # Grass.
    - {at: 1636, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [56, 296, 0.5, 55, 284, 1.5, 52, 265, 0.8, 46, 248, 0.1]}}
    - {at: 1640, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [102, 302, 0.5, 103, 283, 1.5, 108, 253, 0.8, 119, 227, 0.1]}}
    - {at: 1644, brush: {material: green_watercolour, strength: 0.7, wetness: 0.35, path: [152, 299, 0.5, 153, 285, 1.5, 157, 263, 0.8, 164, 244, 0.1]}}
    - {at: 1648, brush: {material: green_watercolour, strength: 0.7, wetness: 0.35, path: [199, 300, 0.5, 202, 283, 1, 210, 255, 0.8, 226, 230, 0.1]}}
    - {at: 1652, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [248, 303, 0.5, 249, 288, 1.5, 252, 263, 0.8, 258, 241, 0.1]}}
    - {at: 1656, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [301, 304, 0.5, 302, 285, 1.2, 305, 256, 0.8, 310, 230, 0.1]}}
    - {at: 1660, brush: {material: green_watercolour, strength: 0.7, wetness: 0.35, path: [368, 305, 0.5, 369, 285, 1.4, 372, 251, 0.8, 379, 222, 0.1]}}
    - {at: 1664, brush: {material: green_watercolour, strength: 0.8, wetness: 0.35, path: [395, 299, 0.5, 397, 278, 1.5, 403, 246, 0.8, 416, 217, 0.1]}}
    - {at: 2130, every: 4, until: 2190, brush: {material: water, wetness: 1, path: [86, 145, 8, 100, 135, 5]}}
    - {at: 2134, every: 4, until: 2182, brush: {material: water, wetness: 1, path: [390, 127, 5, 400, 120, 3]}}
    - {at: 2330, dry: {}}
    # Last come creases, stamens from a nearly dry brush, gouache, and spatter.
    - {at: 2334, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [149, 114, 1.6, 137, 103, 1.3, 126, 92, 0.1]}}
    - {at: 2336, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [157, 109, 1.6, 154, 94, 1.3, 151, 74, 0.1]}}
    - {at: 2338, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [167, 108, 1.6, 174, 93, 1.3, 183, 76, 0.1]}}
    - {at: 2340, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [175, 130, 1.6, 187, 141, 1.3, 206, 156, 0.1]}}
    - {at: 2342, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [163, 136, 1.6, 161, 152, 1.3, 159, 174, 0.1]}}
    - {at: 2344, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [338, 109, 1.6, 338, 100, 1.3, 332, 90, 0.1]}}
    - {at: 2346, brush: {material: red_watercolour, strength: 0.35, wetness: 0.3, path: [346, 112, 1.6, 353, 106, 1.3, 361, 96, 0.1]}}
    - {at: 2348, brush: {material: watercolour, strength: 2.4, wetness: 0.3, pressure: 0.36, path: [155, 124, 13, 169, 120, 13]}}
    - {at: 2348, brush: {material: watercolour, strength: 2.4, wetness: 0.3, path: [160, 122, 7, 164, 123, 7]}}
    - {at: 2352, brush: {material: yellow_gouache, wetness: 0.12, pressure: 0.4, circle: [162, 121, 5]}}
    - {at: 2354, brush: {material: watercolour, strength: 2.4, wetness: 0.3, pressure: 0.36, path: [334, 116, 11, 346, 120, 11]}}
    - {at: 2354, brush: {material: watercolour, strength: 2.4, wetness: 0.3, path: [338, 118, 5, 342, 119, 5]}}
    - {at: 2358, brush: {material: yellow_gouache, wetness: 0.12, pressure: 0.4, circle: [340, 117, 3]}}
    - {at: 2360, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [262, 150, 2.6, 263, 150, 2.6]}}
    - {at: 2362, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [272, 163, 1.2, 273, 163, 1.2]}}
    - {at: 2364, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [256, 168, 0.8, 257, 168, 0.8]}}
    - {at: 2366, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [416, 128, 2, 417, 128, 2]}}
    - {at: 2368, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [84, 64, 1.5, 85, 64, 1.5]}}
    - {at: 2370, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [204, 204, 1.3, 205, 204, 1.3]}}
    - {at: 2372, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [428, 140, 1, 429, 140, 1]}}
    - {at: 2374, brush: {material: red_watercolour, strength: 0.8, wetness: 0.4, path: [284, 50, 1.3, 285, 50, 1.3]}}
    - {at: 2376, brush: {material: green_watercolour, strength: 0.8, wetness: 0.4, path: [20, 214, 2, 21, 214, 2]}}
    - {at: 2378, brush: {material: green_watercolour, strength: 0.8, wetness: 0.4, path: [464, 204, 1.5, 465, 204, 1.5]}}
