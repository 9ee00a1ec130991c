// The WebAssembly engine against the native one. SILT_WEB_TICKS makes each scene run for longer.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {loadEngine, native, root, scratch, site} from './support.js';

const {silt, SiltError} = await loadEngine();

for (const {name, view, size: own} of native('list', 'scenes'))
    test(`${name} has the native hash, after undo, rewind, save and load too`, () => {
        const ticks = Number(process.env.SILT_WEB_TICKS ?? 40) / (view === 'volume' ? 10 : 1);
        const size = view === 'volume' ? [32, 32, 32] : own[0] * own[1] > 250_000 ? [256, 192] : own;
        const [theirs, ours] = ['native', 'web'].map((side) => path.join(scratch, `${side}.silt`));
        const middle = native('run', name, '--size', size.join('x'), '--ticks', ticks, '--threads', 1, '--save', theirs);
        const world = silt.open(name, {size, history: 64 << 20});
        world.tick(ticks);
        assert.equal(world.hash, middle.hash);
        fs.writeFileSync(ours, world.save());
        const end = native('run', ours, '--ticks', ticks / 2, '--threads', 1).hash;

        world.markUndo();
        world.tick(2);
        if (view !== 'volume' && !world.scenes[0].is_quest) world.command('clear');
        assert.ok(world.undo());
        assert.equal(world.hash, middle.hash, 'after undo');
        world.tick(ticks / 2);
        assert.equal(world.hash, end, 'running on after undo');
        world.seek(ticks);
        assert.equal(world.hash, middle.hash, 'after rewind');
        world.close();

        const loaded = silt.open(fs.readFileSync(theirs));
        loaded.tick(ticks / 2);
        assert.equal(loaded.hash, end, 'from the native save');
        loaded.close();
    });

test('a command draws, and the picture is in a canvas’s order of colours', () => {
    silt.write('/red/red.yaml', 'materials: {red: {color: "#ff0000", move: static}}');
    const world = silt.open('blank', {size: [16, 8], packs: ['/red/red.yaml']});
    world.command('fill', {material: 'red', rect: [0, 0, 8, 8]});
    assert.deepEqual(world.report().counts, {empty: 64, red: 64});
    const {width, height, data} = world.picture(), [red, green, blue, alpha] = data.slice(4 * (4 * 16 + 4));
    assert.deepEqual([width, height, alpha], [16, 8, 255]);
    assert.ok(red > 200 && green < 50 && blue < 50);
    world.close();
});

test('a failure throws its diagnostic, and changes nothing', () => {
    assert.throws(() => silt.open('volcanoe'), (error) => error instanceof SiltError && /volcano\b/.test(error.message));
    assert.throws(() => silt.open(new Uint8Array([1, 2, 3])), SiltError);
    assert.throws(() => silt.open('blank', {size: [8192, 8192]}).tick(), /memory/);
    const world = silt.open('blank', {size: [16, 8]}), {hash} = world;
    assert.throws(() => world.command('fill', {material: 'snad'}), /sand/);
    assert.equal(world.hash, hash);
    world.close();
    assert.throws(() => world.tick(), /closed/);
});

test('`scripts/web run` gives the report of `silt run`, for a file with a script too', () => {
    const run = (...words) => spawnSync('node', [path.join(root, 'frontend/web/tools/run.js'), site, ...words]);
    const words = [path.join(root, 'frontend/scenes/glass_bridge.yaml'), '--ticks', '5', '--seed', '7'];
    const alike = (report) => ({...report, seconds: 0, simd: '', threads: 1});
    assert.deepEqual(alike(JSON.parse(run(...words, '--json').stdout)), alike(native('run', ...words)));
    assert.equal(run('blank', '--ticks', 'many').status, 2);
    assert.equal(run('missing.yaml').status, 1);
});
