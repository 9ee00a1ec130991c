// The module's volume on Chromium's software WebGL2, against the same on the CPU.
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';
import {launch, loadEngine, serve} from './support.js';

const OPTIONS = {
    size: [37, 33, 35],
    params: {'volume.tracers': 50_000, 'volume.trails': 0.5, 'camera.width': 131, 'camera.height': 77},
};
let host, browser;

before(async () => [host, browser] = await Promise.all([serve(), launch()]));
after(() => Promise.all([host.close(), browser.close()]));

// It runs in the page. With `lostAt`, the context is lost before that tick.
async function play({scene, device, options, lostAt}) {
    const {prototype} = globalThis.OffscreenCanvas, {getContext} = prototype, heard = [];
    let context;
    prototype.getContext = function (...values) {
        return context = getContext.apply(this, values);
    };
    const silt = await (await import('./silt.js')).load({report: (text) => heard.push(text)});
    const world = silt.open(scene, {...options, params: {...options.params, 'volume.device': device}});
    for (let tick = 0; tick < 4; tick++) {
        if (tick === lostAt) context.getExtension('WEBGL_lose_context').loseContext();
        world.command('stir', {from: [9 + 2 * tick, 20, 16], to: [11 + 2 * tick, 18, 17]});
        world.command('vortex', {center: [20, 12, 16]});
        world.tick();
    }
    const result = {pixels: [...world.picture().data], report: world.report(), heard: heard.join('\n')};
    world.close();
    return result;
}

async function inPage(t) {
    const page = await browser.newPage();
    t.after(() => page.close());
    host.changes.set('empty.html', '<!doctype html>');
    await page.goto(`${host.url}empty.html`);
    return (scene, device, lostAt) => page.evaluate(play, {scene, device, options: OPTIONS, lostAt});
}

test('WebGL2 gives the CPU’s flow and picture in every mode', async (t) => {
    const run = await inPage(t);
    for (const scene of ['ink', 'embers', 'nebula']) {
        const cpu = await run(scene, 'cpu'), gpu = await run(scene, 'gpu');
        assert.deepEqual([cpu.report.device, gpu.report.device, gpu.heard], ['cpu', 'gpu', '']);
        for (const [probe, tolerance] of [['volume.mean_speed', 1e-5], ['volume.divergence', 1e-4]])
            assert.ok(Math.abs(gpu.report.probes[probe] - cpu.report.probes[probe]) < tolerance, probe);
        const apart = cpu.pixels.map((level, at) => Math.abs(level - gpu.pixels[at]));
        assert.ok(Math.max(...apart) <= 4, `a pixel of ${scene} is ${Math.max(...apart)} levels out`);
        assert.ok(apart.reduce((sum, levels) => sum + levels) / (0.75 * apart.length) < 0.5);
        assert.ok(cpu.pixels.some((level, at) => at % 4 < 3 && level > 60));
    }
});

test('a lost context leaves the CPU to do it all again, and so to end at its own hash', async (t) => {
    const run = await inPage(t), cpu = await run('embers', 'cpu'), lost = await run('embers', 'gpu', 2);
    assert.match(lost.heard, /its context was lost/);
    assert.deepEqual([lost.report.device, lost.report.hash, lost.pixels], ['cpu', cpu.report.hash, cpu.pixels]);
});

test('where there is no WebGL2, as under Node, the CPU runs it', async () => {
    const {silt} = await loadEngine();
    const world = silt.open('ink', {...OPTIONS, params: {...OPTIONS.params, 'volume.device': 'gpu'}});
    world.tick();
    assert.equal(world.report().device, 'cpu');
    world.close();
});
