// A worker that runs a scene for a moment, to make its picture for the gallery.
import wasm from 'silt-wasm?url';
import {load, type Picture, type Scene} from '../engine/silt';

const TICKS = 150, BUDGET_MS = 250, MOST_CELLS = 300_000;
const starting = load({wasm, report: () => undefined});

async function preview({name, view, size: [width, height]}: Scene): Promise<Picture> {
    const shrink = Math.ceil(Math.sqrt(width * height / MOST_CELLS)) ** 2;
    const world = (await starting).open(name, view === 'volume'
        ? {size: [32, 32, 32], params: {'camera.width': 320, 'camera.height': 180, 'volume.tracers': 50_000}}
        : {size: [Math.round(width / shrink), Math.round(height / shrink)]});
    const until = performance.now() + BUDGET_MS;
    for (let tick = 0; tick < TICKS && performance.now() < until; tick++) world.tick();
    const picture = world.picture();
    world.close();
    return picture;
}

addEventListener('message', (event: MessageEvent<Scene>) => {
    preview(event.data).then((picture) => postMessage(picture), () => postMessage(null));
});
