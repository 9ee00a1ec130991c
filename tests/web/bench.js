// `scripts/web bench`: the page's size, speed and memory in Chromium. Speeds are ratios within this run.
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import {build, launch, native, PHONE, serve, site} from './support.js';

const ROUNDS = 5, MB = 1e6;
const TIMED = {volcano: 300, avalanche: 300, combustion: 300, demolition: 300, puddle: 100, wind_tunnel: 60, ink: 10};
const AREAS = {phone: {width: 390, height: 632, density: 3, isPhone: true},
               desktop: {width: 1404, height: 830, density: 1, isPhone: false}};

function show(name, value, unit, goal) {
    console.log(`${name.padEnd(40)}${value.toPrecision(3).padStart(7)} ${unit.padEnd(3)} goal ${goal}${value > goal ? ', missed' : ''}`);
}

// The quickest of several rounds on each side, taken in turn.
async function ratio(ours, theirs) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
        times[0].push(await ours());
        times[1].push(theirs());
    }
    return Math.min(...times[0]) / Math.min(...times[1]);
}

function yardstickSeconds() {
    const {seconds, ticks} = JSON.parse(execFileSync(path.join(build, 'lib/silt/yardstick'), ['churn', '1024', '1024']));
    return seconds / ticks;
}

// In the browser: steps and draws a scene in a worker of the page's own.
async function play({script, scene, area, frames}) {
    const worker = new Worker(script, {type: 'module'}), pen = document.createElement('canvas').getContext('2d');
    const call = (method, ...values) => new Promise((resolve, reject) => {
        worker.onmessage = ({data}) => 'error' in data ? reject(new Error(data.error)) : resolve(data.value);
        worker.postMessage({method, values});
    });
    const step = (await call('furniture')).actions.find(({name}) => name === 'step').action, times = [];
    await call('resize', area);
    const problem = await call('open', {scene}, null, area);
    if (problem) throw new Error(problem);
    for (let frame = 0; frame < frames; frame++) {
        const start = performance.now();
        await call('order', 'do', step);
        const {width, height, data} = (await call('frame')).picture;
        if (!frame) Object.assign(pen.canvas, {width, height});
        pen.putImageData(new ImageData(data, width, height), 0, 0);
        times.push((performance.now() - start) / 1000);
    }
    await call('snapshot');
    const heap = await call('heapBytes');
    worker.terminate();
    return {heap, seconds: times.sort((a, b) => a - b)[frames >> 1]};
}

const host = await serve(), browser = await launch();
const page = await (await browser.newContext({...PHONE, serviceWorkers: 'block'})).newPage();
await page.goto(host.url);
await page.waitForSelector('body:not(.loading)');
const fetched = [...new Set(host.served)], script = fetched.find((name) => name.startsWith('assets/main-'));
show('gzipped before the first frame', fetched.reduce((bytes, name) =>
    bytes + zlib.gzipSync(fs.readFileSync(path.join(site, name))).length, 0) / MB, 'MB', 1.5);

host.changes.set('bench.html', '<!DOCTYPE html>');
await page.goto(`${host.url}bench.html`);
await page.evaluate(async () => void (globalThis.silt = await (await import('./silt.js')).load()));
for (const [scene, ticks] of Object.entries(TIMED))
    show(`${scene}: ticks over AVX2's`, await ratio(() => page.evaluate(([name, count]) => {
        const world = globalThis.silt.open(name);
        world.tick(count);
        const {seconds} = world.report();
        world.close();
        return seconds;
    }, [scene, ticks]), () => native('run', scene, '--ticks', ticks, '--threads', 1, '--simd', 'avx2').seconds), '×', 2);

for (const [name, area] of Object.entries(AREAS))
    show(`first scene: tick and frame, ${name}`, await ratio(async () =>
        (await page.evaluate(play, {script, scene: 'volcano', area, frames: 300})).seconds, yardstickSeconds), 'Y', 0.3);

const largest = {side: {heap: 0}, top: {heap: 0}, volume: {heap: 0}};
for (const {name: scene, view} of native('list', 'scenes')) {
    const {heap} = await page.evaluate(play, {script, scene, area: AREAS.phone, frames: view === 'side' ? 61 : 11});
    if (heap > largest[view].heap) largest[view] = {heap, scene};
}
for (const [view, {scene, heap}] of Object.entries(largest)) show(`largest heap, ${view}: ${scene}`, heap / MB, 'MB', 128);
await browser.close();
host.close();
