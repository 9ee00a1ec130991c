// The page in headless Chromium, used as a visitor would. Screenshots go to the scratch folder.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, before, describe, test} from 'node:test';
import zlib from 'node:zlib';
import {DESKTOP, launch, loadEngine, native, PHONE, root, scratch, serve, site} from './support.js';

const PATIENCE_MS = Number(process.env.SILT_WEB_PATIENCE_MS ?? 60_000);
const JELLY = 'materials:\n  jelly:\n    color: "#00ff00"\n    move: static\n';
let host, browser;

before(async () => [host, browser] = await Promise.all([serve(), launch()]));
after(() => Promise.all([host.close(), browser.close()]));

// A visitor who prefers less motion, so that the world stands still unless a test starts it.
async function visitor(t, device, options = {}) {
    const context = await browser.newContext({...device, reducedMotion: 'reduce', serviceWorkers: 'block', ...options});
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (fault) => faults.push(fault.error()));
    context.on('request', (request) => /^http/.test(request.url()) && !request.url().startsWith(host.url) &&
        faults.push(request.url()));
    t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
    return context;
}

async function visit(context, fragment = '') {
    const page = await context.newPage();
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(host.url + fragment);
    await page.waitForSelector('body:not(.loading)');
    return page;
}

async function until(check, what) {
    for (const end = Date.now() + PATIENCE_MS; !await check();) {
        assert.ok(Date.now() < end, what ?? String(check));
        await new Promise((resume) => setTimeout(resume, 50));
    }
}

const press = (page, name) => page.getByRole('button', {name, exact: true}).first().click();
const shoot = (page, name) => page.screenshot({path: path.join(scratch, `${name}.png`)});
const shows = (page, selector, text) => page.locator(selector, {hasText: text}).first().waitFor();
const linkOf = (shared) => `#share=${zlib.gzipSync(JSON.stringify({version: 1, ...shared})).toString('base64url')}`;

async function openPanel(page, name) {
    const tab = page.locator(`#tabs [title=${name}]`);
    if (await tab.getAttribute('aria-expanded') !== 'true') await tab.click();
}

// How many pixels of the picture are bright in a channel: 0 is red, and 1 is green.
const bright = (page, channel = 0) => page.locator('#picture').evaluate((canvas, first) => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, at) => at % 4 === first && value > 140).length;
}, channel);

// Each frame is a list of fingers, as shares of the stage.
async function touch(page, frames) {
    const box = await page.locator('#stage').boundingBox(), session = await page.context().newCDPSession(page);
    for (const [index, fingers] of [...frames, []].entries())
        await session.send('Input.dispatchTouchEvent', {
            type: !fingers.length ? 'touchEnd' : fingers.length > (frames[index - 1]?.length ?? 0) ? 'touchStart' : 'touchMove',
            touchPoints: fingers.map(([x, y], id) => ({id, x: box.x + x * box.width, y: box.y + y * box.height})),
        });
}

async function draw(page, y = 0.5) {
    if (page.viewportSize().width < 900) return touch(page, [0.4, 0.45, 0.5, 0.6].map((x) => [[x, y]]));
    const box = await page.locator('#stage').boundingBox();
    await page.mouse.move(box.x + 0.4 * box.width, box.y + y * box.height);
    await page.mouse.down();
    await page.mouse.move(box.x + 0.6 * box.width, box.y + y * box.height, {steps: 3});
    await page.mouse.up();
}

async function stored(page, edit) {
    const stamp = () => page.locator('body').getAttribute('data-stored'), last = await stamp();
    await edit();
    await until(async () => await stamp() !== last, 'the work is stored');
}

async function retype(page, text) {
    await page.locator('.source:visible .cm-content').focus();
    await page.keyboard.press('Control+A');
    await page.keyboard.insertText(text);
}

async function downloaded(page, name) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
    const file = path.join(scratch, download.suggestedFilename());
    await download.saveAs(file);
    return file;
}

async function pick(page, ...files) {
    await openPanel(page, 'Share');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open…')]);
    await chooser.setFiles(files);
}

for (const [kind, device] of Object.entries({desktop: DESKTOP, phone: PHONE}))
    describe(`on a ${kind}`, () => {
        test('it opens on a scene that runs and fills the screen', async (t) => {
            const page = await visit(await visitor(t, device, {reducedMotion: 'no-preference'}));
            await until(async () => await page.getByLabel('Rewind').inputValue() > 30);
            const [stage, picture] = await Promise.all(['#stage', '#picture'].map((id) => page.locator(id).boundingBox()));
            assert.ok(picture.width * picture.height > 0.95 * stage.width * stage.height);
            assert.ok(await bright(page) > 1000);
            await press(page, 'Pause');
            await shoot(page, kind);
            await page.getByLabel('Rewind').fill('3');
            await openPanel(page, 'Guide');
            await shows(page, '#summary', /tick 3\b/i);
        });

        test('draw, undo, make a material, share it and reload', async (t) => {
            const page = await visit(await visitor(t, device), '#scene=blank');
            assert.equal(await bright(page), 0);
            await draw(page);
            await until(async () => await bright(page) > 20);
            await press(page, 'Undo');
            await until(async () => await bright(page) === 0);

            await openPanel(page, 'Make');
            await shows(page, '.editor .chip', 'Sherbet');
            await retype(page, JELLY.replace('static', 'statik'));
            await shows(page, '.status.bad', /line 4:[^]*static/);
            await shows(page, '.cm-lintRange-error', 'statik');
            await shoot(page, `${kind}-mistake`);
            await retype(page, `${JELLY}    hardn`);
            await page.keyboard.type('e');
            await shows(page, '.cm-tooltip-autocomplete', 'hardness');
            await retype(page, JELLY);
            await shows(page, '.editor .chip[aria-pressed=true]', 'Jelly');
            await stored(page, () => draw(page));
            await until(async () => await bright(page, 1) > 20);

            await openPanel(page, 'Share');
            await press(page, 'This world, as it is now');
            await page.getByLabel('The link').waitFor();
            const cells = await bright(page, 1), link = await page.getByLabel('The link').inputValue();
            const friend = await visit(await visitor(t, device), new URL(link).hash);
            assert.equal(await bright(friend, 1), cells);

            await stored(page, () => page.keyboard.press('.'));
            await page.reload();
            await until(async () => await bright(page, 1) === cells);
            await openPanel(page, 'Make');
            await shows(page, '.cm-content', 'jelly');
        });
    });

test('two fingers zoom and draw nothing, and every control is in reach either way up', async (t) => {
    const page = await visit(await visitor(t, PHONE), '#scene=blank');
    await touch(page, [[[0.45, 0.5]], ...[0.05, 0.1, 0.2].map((gap) => [[0.5 - gap, 0.5], [0.5 + gap, 0.5]])]);
    await until(async () => (await page.locator('#picture').boundingBox()).width > 3 * 390);
    assert.equal(await bright(page), 0);
    for (const [width, height] of [[390, 844], [844, 390]]) {
        await page.setViewportSize({width, height});
        for (const control of await page.locator(':is(#tabs, #time) button:visible').all()) {
            const box = await control.boundingBox();
            assert.ok(box.width >= 44 && box.height >= 44 && box.x + box.width <= width && box.y + box.height <= height);
            assert.ok(box.y > height / 2);
        }
    }
    await shoot(page, 'phone-sideways');
});

test('the keyboard plays, and a screen reader hears of it', async (t) => {
    const page = await visit(await visitor(t, DESKTOP), '#scene=blank');
    await page.keyboard.press('/');
    await page.keyboard.type('lava');
    await page.keyboard.press('Enter');
    await shows(page, '#recent [aria-pressed=true]', 'Lava');
    for (const key of ['Escape', 'u', 'ArrowLeft', 'Enter', 't']) await page.keyboard.press(key);
    await shows(page, '#spoken', /lava[^]*Tool: pour/i);
    assert.ok(await bright(page) > 20);
    await page.keyboard.press('Control+z');
    await until(async () => await bright(page) === 0);
});

test('the gallery opens paper, a quest and the volume, whose tracker loads only on a click', async (t) => {
    const page = await visit(await visitor(t, DESKTOP), '#scene=blank');
    for (const [name, sign] of [['Puddle', '#tools'], ['First iron', '#quest progress'], ['Ink', '[data-tool=stir]']]) {
        await openPanel(page, 'Scenes');
        await page.locator('.card', {has: page.getByText(name, {exact: true})}).click();
        await until(async () => (await page.title()).startsWith(name));
        await page.locator(sign).first().waitFor();
        await shoot(page, name);
    }
    await openPanel(page, 'Guide');
    assert.ok(!host.served.some((name) => name.startsWith('hands/')));
    await press(page, 'Stir with your hands');
    await page.frameLocator('iframe').getByRole('button', {name: 'Start the camera'}).waitFor();
});

// Opens the volume with the engine's contexts in sight, and its driver under another name if one is given.
async function visitVolume(t, renderer) {
    const page = await visit(await visitor(t, PHONE), '#scene=blank'), [worker] = page.workers();
    await worker.evaluate((name) => {
        const {OffscreenCanvas: {prototype: canvas}, WebGL2RenderingContext: {prototype: gl}} = globalThis;
        const {getContext} = canvas, {getParameter} = gl, UNMASKED_RENDERER = 0x9246;
        canvas.getContext = function (...values) {
            return globalThis.newest = getContext.apply(this, values);
        };
        gl.getParameter = function (which) {
            return which === UNMASKED_RENDERER && name ? name : getParameter.call(this, which);
        };
    }, renderer);
    await page.goto(host.url + linkOf({scene: 'embers', pack: {yaml: 'modes: {embers: {trails: 0.5}}', lua: ''}}));
    await until(async () => (await page.title()).startsWith('Embers'));
    return {page, worker, width: () => page.locator('#picture').evaluate((canvas) => canvas.width)};
}

test('the volume leaves a software driver alone', async (t) => {
    const {worker, width} = await visitVolume(t);
    await until(async () => await width() === 448);
    assert.ok(await worker.evaluate(() => globalThis.newest.isContextLost()));
});

test('the volume takes a real GPU, and a lost context leaves its world to the CPU', async (t) => {
    const {page, worker, width} = await visitVolume(t, 'A real GPU');
    await until(async () => await width() === 672);
    assert.ok(await bright(page) > 0);
    await shoot(page, 'volume-gpu');
    await page.keyboard.press('.');
    await worker.evaluate(() => globalThis.newest.getExtension('WEBGL_lose_context').loseContext());
    await page.keyboard.press('.');
    await shows(page, '#message', 'its context was lost');
    await until(async () => await width() === 448 && await bright(page) > 0);
    await shoot(page, 'volume-lost');
    await openPanel(page, 'Share');
    const [save] = await Promise.all([
        page.waitForEvent('download', (download) => download.suggestedFilename().endsWith('.silt')), press(page, 'Save')]);
    await save.saveAs(path.join(scratch, 'lost.silt'));
    const ours = native('run', path.join(scratch, 'lost.silt'), '--ticks', 0);
    const theirs = native('run', 'embers', '--size', '48x48x48', '--set', 'volume.tracers=120000', '--ticks', 2);
    assert.equal(ours.tick, 2);
    assert.ok(Math.abs(ours.probes['volume.mean_speed'] / theirs.probes['volume.mean_speed'] - 1) < 1e-4);
});

test('saves and presets pass both ways, and a large world is shared as a file', async (t) => {
    const theirs = path.join(scratch, 'theirs.silt'), preset = path.join(scratch, 'cold.json');
    const {hash} = native('run', 'volcano', '--ticks', 50, '--threads', 1, '--save', theirs);
    const page = await visit(await visitor(t, DESKTOP), '#scene=blank');
    await pick(page, theirs);
    await until(async () => (await page.title()).startsWith('Theirs'));
    assert.equal(native('run', await downloaded(page, 'Save'), '--ticks', 0).hash, hash);
    assert.equal(fs.readFileSync(await downloaded(page, 'Picture')).readUInt32BE(16), 1280);
    const shared = await downloaded(page, 'This world, as it is now');
    fs.writeFileSync(preset, '{"heat.ambient": -10}');
    await pick(page, preset);
    await shows(page, '#message', 'preset');
    assert.equal(JSON.parse(fs.readFileSync(await downloaded(page, 'Preset')))['heat.ambient'], -10);
    await pick(page, shared);
    await until(async () => (await page.title()).startsWith('Volcano'));
    assert.equal(native('run', await downloaded(page, 'Save'), '--ticks', 0).hash, hash);
});

test('neither a second tab nor a link writes over the visitor’s work', async (t) => {
    const context = await visitor(t, DESKTOP), first = await visit(context, '#scene=blank');
    await stored(first, () => draw(first, 0.3));
    const cells = await bright(first), second = await visit(context);
    assert.equal(await bright(second), cells);
    await stored(second, () => draw(second, 0.7));
    await second.goto(host.url + fs.readFileSync(path.join(root, 'tests/fixtures/link-1.txt'), 'utf8').trim());
    await until(async () => await bright(second, 1) === 64);
    await stored(second, () => draw(second));
    await openPanel(second, 'Scenes');
    await until(async () => await second.locator('.stored').count() === 3);
    await first.reload();
    await until(async () => await bright(first) === cells);
});

test('a link’s text stays text, it reads nothing, and a bad one leaves a page that works', async (t) => {
    const markup = '<img src=x onerror=alert(1)>', pack = (yaml, lua = '') => linkOf({scene: 'blank', pack: {yaml, lua}});
    const page = await visit(await visitor(t, DESKTOP), pack(`materials: {odd: {about: "${markup}", color: "#ffffff"}}`));
    await page.locator('#panel [data-material=odd]').click();
    await shows(page, '.about', markup);
    assert.equal(await page.locator('img').count(), 0);
    for (const [link, complaint] of [
        [pack('scripts: [/silt/scripts/hooks/plants.lua]'), 'plants.lua'],
        [pack('scripts: [mine.lua]', 'while true do end'), 'mine.lua'],
        [pack(' '.repeat(5 << 20)), 'over 4 MiB'],
        [pack(JELLY).slice(0, -20), 'cut short'],
        [linkOf({scene: '/silt/scenes/blank.yaml'}), 'names no scene'],
        [linkOf({save: 'AAAA'}), 'world.silt'],
    ]) {
        await page.goto(host.url + link);
        await shows(page, '.problem', complaint);
        await press(page, 'Dismiss');
    }
    await draw(page);
    await until(async () => await bright(page) > 20);
});

test('a world that takes too long can be stopped', async (t) => {
    const {silt} = await loadEngine();
    silt.write('/slow/slow.yaml', `scene: {size: [1024, 1024], steps: [${
        Array(1000).fill('{at: 1, every: 1, fill: {mix: {sand: 0.5, water: 0.5}}}').join()}]}`);
    const save = Buffer.from(silt.open('/slow/slow.yaml').save()).toString('base64url');
    const page = await visit(await visitor(t, DESKTOP), linkOf({save}));
    await page.keyboard.press('p');
    await press(page, 'Stop it');
    await until(async () => (await page.title()).startsWith('Volcano'));
    assert.equal(new URL(page.url()).hash, '');
});

for (const [fault, complaint] of [['SecurityError', 'refuses'], ['QuotaExceededError', 'is full']])
    test(`it says when storage ${complaint}`, async (t) => {
        const context = await visitor(t, DESKTOP);
        await context.addInitScript((name) => IDBObjectStore.prototype.put = () => {
            throw new DOMException('', name);
        }, fault);
        const page = await visit(context, '#scene=blank');
        await draw(page);
        await shows(page, '.problem', complaint);
    });

test('it works offline once seen, and work outlasts an update', async (t) => {
    const context = await visitor(t, DESKTOP, {serviceWorkers: 'allow'}), page = await visit(context, '#scene=blank');
    await stored(page, () => draw(page));
    const cells = await bright(page), kept = (tab) => tab.evaluate(() => caches.keys());
    await until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
    host.changes.set('offline.js', fs.readFileSync(path.join(site, 'offline.js'), 'utf8').replace(/'\w+'/, "'newer'"));
    await page.evaluate(async () => void await (await navigator.serviceWorker.ready).update());
    await until(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
    await page.close();

    host.changes.clear();
    host.down = true;
    t.after(() => host.down = false);
    await until(async () => {
        const later = await visit(context), names = await kept(later);
        assert.equal(await bright(later), cells);
        await openPanel(later, 'Make');
        await shows(later, '.cm-content', 'sherbet');
        await later.close();
        return names.length === 1 && names[0].endsWith('newer');
    });
});

test('the example of docs/browser.md draws a world in another page', async (t) => {
    const [, example] = /```html\n([^]*?)```/.exec(fs.readFileSync(path.join(root, 'docs/browser.md'), 'utf8'));
    assert.ok(example.trim().split('\n').length <= 10);
    host.changes.set('example.html', example);
    const page = await (await visitor(t, DESKTOP)).newPage();
    await page.goto(`${host.url}example.html`);
    await until(async () => await bright(page) > 1000);
});
