// How large a world is on this device.
import type {Scene} from '../engine/silt';
import {FIRST_SCENE, type Area} from './types';

interface Fit {
    /** Zeros keep the scene's own. */
    size: [width: number, height: number, depth: number];
    settings: string[];
}

export const AS_IT_IS: Fit = {size: [0, 0, 0], settings: []};
/** These look right in any shape, so they take that of the screen. */
const SHAPELESS = new Map<string, 'side' | 'top'>([[FIRST_SCENE, 'side'], ['blank', 'side'], ['dye', 'side'], ['paper', 'top']]);
const LEAST_SIDE = 96, LEAST_VOLUME_SIDE = 32;
/** The most cells in each view. Paper has a plane for every loose material, so its cells cost most. */
const PHONE = {side: 58_000, top: 42_000, volume: 32 ** 3, tracers: 50_000, historyBytes: 24 << 20};
const DESKTOP = {side: 72_000, top: 110_000, volume: 40 ** 3, tracers: 100_000, historyBytes: 128 << 20};
/** A phone's GPU takes this much of a volume, and any other takes it as it is. */
const PHONE_GPU = {volume: 48 ** 3, tracers: 120_000};

function limitsOf(area: Area): typeof PHONE {
    return area.isPhone ? PHONE : DESKTOP;
}

export function historyBytes(area: Area): number {
    return limitsOf(area).historyBytes;
}

/** The picture of a volume, in pixels. */
export function cameraSize(area: Area, onGpu: boolean): [width: number, height: number] {
    const [width, height] = area.width < area.height ? [448, 336] : area.isPhone ? [512, 288] : [640, 360];
    const scale = !onGpu ? 1 : area.isPhone ? 1.5 : 2;
    return [width * scale, height * scale];
}

/** A whole number of pixels to a cell keeps cells even, and leaves no margin. */
function fill({width, height, density}: Area, cells: number): Fit {
    const pixels = Math.ceil(density * Math.sqrt(width * height / cells));
    const side = (points: number): number => Math.max(Math.floor(points * density / pixels), LEAST_SIDE);
    return {size: [side(width), side(height), 0], settings: []};
}

/** `find` and `hasGpu` are slow, so they are called only if they are needed. */
export function fitOf(name: string, area: Area, find: () => Scene | undefined, hasGpu: () => boolean): Fit {
    const limits = limitsOf(area), shapeless = SHAPELESS.get(name);
    if (shapeless) return fill(area, limits[shapeless]);
    const scene = find();
    // Other flat scenes may place things by the cell, so a smaller world would crop them.
    if (scene?.view !== 'volume') return AS_IT_IS;
    const onGpu = hasGpu();
    if (onGpu && !area.isPhone) return AS_IT_IS;
    const {volume, tracers} = onGpu ? PHONE_GPU : limits, [width, height, depth] = scene.size;
    const shrink = Math.cbrt(Math.max(width * height * depth / volume, 1));
    const side = (cells: number): number => Math.max(Math.round(cells / shrink), LEAST_VOLUME_SIDE);
    return {size: [side(width), side(height), side(depth)], settings: [`volume.tracers=${tracers}`]};
}
