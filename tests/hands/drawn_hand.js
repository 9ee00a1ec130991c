// A film of one frame, in Y4M, that shows an open hand made of shaded capsules.
'use strict';

const [WIDTH, HEIGHT] = [320, 240];
const SKIN = [224, 168, 138];
const WALL = [70, 86, 104];
// From x, y to x, y, with the radius at each end.
const LIMBS = [
    [122, 260, 122, 196, 24, 22],
    [122, 188, 104, 128, 23, 15], [122, 188, 124, 124, 23, 16], [122, 188, 146, 134, 23, 14],
    [110, 186, 80, 160, 19, 11], [80, 160, 58, 130, 11, 8],
    [101, 122, 90, 80, 10, 8.5], [90, 80, 84, 50, 8.5, 7],
    [119, 118, 118, 70, 10, 8.5], [118, 70, 118, 36, 8.5, 7],
    [136, 121, 143, 77, 9.5, 8], [143, 77, 148, 46, 8, 6.5],
    [152, 132, 166, 101, 8.5, 7], [166, 101, 176, 77, 7, 6],
];

// How far the hand stands out from the picture at a point; 0 beside it.
function heightAt(x, y) {
    return Math.max(...LIMBS.map(([x0, y0, x1, y1, first, last]) => {
        const [dx, dy] = [x1 - x0, y1 - y0];
        const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)));
        const radius = first + (last - first) * along;
        const apart = Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
        return Math.sqrt(Math.max(0, radius * radius - apart * apart));
    }));
}

function colorAt(x, y) {
    const height = heightAt(x, y);
    return height > 0 ? SKIN.map((level) => level * Math.min(1, 0.62 + height / 22)) : WALL;
}

// With the weights of BT.601.
function drawnHand() {
    const plane = (step, base, weights) => {
        const bytes = [];
        for (let y = 0; y < HEIGHT; y += step)
            for (let x = 0; x < WIDTH; x += step)
                bytes.push(colorAt(x, y).reduce((sum, level, c) => sum + level * weights[c], base));
        return Buffer.from(bytes);
    };
    return Buffer.concat([
        Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`),
        plane(1, 16, [0.257, 0.504, 0.098]),
        plane(2, 128, [-0.148, -0.291, 0.439]),
        plane(2, 128, [0.439, -0.368, -0.071]),
    ]);
}

module.exports = {drawnHand};
