// Runs scripts/hands as a user would, and its page in headless Chromium with a fake camera.
// It ends with status 77, which counts as skipped, if the tracker or Chromium cannot be had.
'use strict';

const assert = require('node:assert/strict');
const childProcess = require('node:child_process');
const {once} = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const readline = require('node:readline');
const {Browser, findChromium} = require('./browser');
const {drawnHand} = require('./drawn_hand');

const SCRIPT = path.join(__dirname, '..', '..', 'scripts', 'hands');
const [SILT] = process.argv.slice(2);
const SKIPPED = 77;
const HAND = Array.from({length: 21}, (_, i) => [0.25 + i / 64, 0.5, 0]);

function skip(why) {
    console.log(`Skipped: ${why}`);
    process.exit(SKIPPED);
}

async function startServer() {
    const child = childProcess.spawn(process.execPath, [SCRIPT]);
    process.on('exit', () => child.kill());
    const lines = readline.createInterface({input: child.stdout})[Symbol.asyncIterator]();
    const nextLine = async () => (await lines.next()).value;
    let said = '';
    for await (const line of readline.createInterface({input: child.stderr})) {
        const address = /http:\S+/.exec(line.startsWith('Open ') ? line : '');
        if (address) return {child, nextLine, url: new URL(address[0])};
        said += `${line}\n`;
    }
    assert.match(said, /cannot install/);
    return skip(said);
}

async function ask(url, target, headers, body) {
    const method = body === undefined ? 'GET' : 'POST';
    const request = http.request({host: url.hostname, port: url.port, path: target, method, headers});
    const [response] = await once(request.end(body), 'response');
    return response.resume();
}

async function nextWithHands(server) {
    for (;;) {
        const line = await server.nextLine();
        if (JSON.parse(line).hands.length) return line;
    }
}

async function onlyThePageIsServedAndHeard(server) {
    const {url} = server;
    const status = async (...words) => (await ask(url, ...words)).statusCode;
    const post = `${url.pathname}landmarks`;
    const own = {Origin: url.origin};
    const seen = (hands, aspect = 16 / 9) => JSON.stringify({aspect, hands});
    const stray = seen([HAND, HAND]);
    assert.equal(url.hostname, '127.0.0.1');
    assert.match((await ask(url, url.pathname)).headers['content-security-policy'], /connect-src 'self'/);
    assert.equal(await status('/'), 403);
    assert.equal(await status(`${url.pathname}tracker/../package.json`), 404);
    assert.equal(await status(url.pathname, {Host: `other.invalid:${url.port}`}), 403);
    assert.equal(await status(`/${'0'.repeat(32)}/landmarks`, own, stray), 403);
    assert.equal(await status(post, {}, stray), 403);
    assert.equal(await status(post, {Origin: 'http://other.invalid'}, stray), 403);
    for (const bad of ['', '{}', 'null', seen([[]]), seen([HAND], 0), seen([HAND, HAND, HAND]),
                       stray.replace('0.5', '"x"')])
        assert.equal(await status(post, own, bad), 400);
    assert.equal(await status(post, own, stray + ' '.repeat(20000)), 413);
    assert.equal(await status(post, own, seen([HAND])), 204);
    const {t, aspect, hands} = JSON.parse(await nextWithHands(server));
    assert.deepEqual([t, aspect, hands.length, hands[0][16]], [0, 1.7778, 1, [0.5, 0.5, 0]]);
}

async function aClickStartsTheCameraAndTheHandReachesSilt(server, chromium) {
    fs.writeFileSync('camera.y4m', drawnHand());
    const browser = await Browser.open(chromium, path.resolve('camera.y4m'));
    await browser.visit(server.url.href);
    assert.equal(await browser.evaluate('video.srcObject === null'), true);
    await browser.click('switch');
    const status = 'document.getElementById("status").textContent';
    await browser.until(`/in view|is off/.test(${status})`);
    assert.equal(await browser.evaluate(status), 'One hand is in view.');
    const sighting = JSON.parse(await nextWithHands(server));
    await browser.click('switch');
    await browser.until('!video.srcObject.active');
    assert.deepEqual(browser.requests.filter((address) => !address.startsWith(server.url.origin)), []);
    await browser.close();

    // It is drawn left of the middle, fingers up; the page mirrors it.
    const [wrist, middleTip] = [sighting.hands[0][0], sighting.hands[0][12]];
    assert.ok(wrist[0] > 0.52 && wrist[0] < 0.75 && wrist[1] > 0.7 && middleTip[1] < 0.3,
              JSON.stringify(sighting));
    const run = childProcess.spawnSync(
        SILT, ['run', 'ink', '--size', '32x32x32', '--ticks', '2', '--hands', '-', '--json'],
        {input: JSON.stringify({...sighting, t: 0}), encoding: 'utf8'});
    assert.deepEqual([run.status, run.stderr], [0, '']);
    assert.ok(JSON.parse(run.stdout).probes['volume.pinch'] < 0.45);
}

async function itEndsWhenItsReaderDoes(server) {
    server.child.stdout.destroy();
    assert.deepEqual(await once(server.child, 'exit'), [0, null]);
}

async function main() {
    assert.equal(childProcess.spawnSync(process.execPath, [SCRIPT, '--prot']).status, 2);
    const server = await startServer();
    const chromium = findChromium();
    await onlyThePageIsServedAndHeard(server);
    if (chromium) await aClickStartsTheCameraAndTheHandReachesSilt(server, chromium);
    await itEndsWhenItsReaderDoes(server);
    if (!chromium) skip('the server passed, but there is no chromium to open its page');
    console.log('Passed.');
}

main().catch((error) => {
    console.error(error);
    process.exit(1);
});
