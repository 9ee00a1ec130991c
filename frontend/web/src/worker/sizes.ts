// How large a world is on this device.
import type {Scene} from '../engine/silt';
import {FIRST_SCENE, type Area} from './types';

type Size = [width: number, height: number, depth: number];

/** These look right in any shape, so they take that of the screen. */
const SHAPELESS = [FIRST_SCENE, 'blank', 'paper', 'dye'];
const LEAST_CELLS = 96;
const PHONE = {cells: 66_000, mostCells: 160_000, volumeCells: 48 ** 3, historyBytes: 24 << 20};
const DESKTOP = {cells: 90_000, mostCells: 300_000, volumeCells: 64 ** 3, historyBytes: 128 << 20};

function limitsOf(area: Area): typeof PHONE {
    return area.isPhone ? PHONE : DESKTOP;
}

export function historyBytes(area: Area): number {
    return limitsOf(area).historyBytes;
}

/** Zeros keep the scene's own size. `find` costs a load, so it is called only if it is needed. */
export function worldSize(name: string, area: Area, find: () => Scene | undefined): Size {
    const limits = limitsOf(area);
    if (SHAPELESS.includes(name)) {
        // A whole number of pixels to a cell keeps cells even, and leaves no margin.
        const across = area.width * area.density, down = area.height * area.density;
        const pixels = Math.ceil(Math.sqrt(across * down / limits.cells));
        const [width, height] = [across, down].map((side) => Math.max(Math.floor(side / pixels), LEAST_CELLS));
        return [width, height, 0];
    }
    const scene = find();
    if (!scene || scene.is_quest) return [0, 0, 0];
    const [width, height, depth] = scene.size, cells = width * height * depth;
    const isVolume = scene.view === 'volume';
    const scale = isVolume ? Math.cbrt(limits.volumeCells / cells) : Math.sqrt(limits.mostCells / cells);
    // A flat scene that is only a little too large is better whole: its details are a cell wide.
    if (scale >= (isVolume ? 1 : 0.75)) return [0, 0, 0];
    return [Math.round(width * scale), Math.round(height * scale), isVolume ? Math.round(depth * scale) : 0];
}

/** The picture of a volume, in pixels. */
export function cameraSize(area: Area): [width: number, height: number] {
    if (area.width < area.height) return [448, 336];
    return area.isPhone ? [512, 288] : [768, 432];
}
