// Damages links at random: in their text, their gzip and their JSON. SILT_TEST_ROUNDS and SILT_TEST_SEED widen it.
// What they hold is a save and a pack, which scripts/fuzz covers.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {test} from 'node:test';
import zlib from 'node:zlib';
import {root} from './support.js';

const page = path.join(root, 'frontend/web');
const {outputText} = createRequire(path.join(page, 'package.json'))('typescript').transpileModule(
    fs.readFileSync(path.join(page, 'src/page/link.ts'), 'utf8'), {compilerOptions: {target: 'es2022'}});
const {decode, encode, readFragment} = await import(`data:text/javascript,${encodeURIComponent(outputText)}`);

const ODD = [null, true, 0, 1, 2, -1, 1e308, '', '1', 'A', 'AA=A', '%', '../x', 'a b', 'é', '\ud800', '\0', 'x'.repeat(101),
             [], ['blank'], {}, {length: 1}, {yaml: ''}, {toString: 1}, JSON.parse('{"__proto__": {"yaml": "", "lua": ""}}')];

let dice = Number(process.env.SILT_TEST_SEED ?? 0);

function below(sides) {
    dice = Math.imul(dice, 1664525) + 1013904223 >>> 0;
    return Math.floor(dice / 2 ** 32 * sides);
}

const anyOf = (list) => list[below(list.length)];

function garbled(bytes) {
    const at = below(bytes.length), rest = below(4) ? bytes.subarray(at + below(3)) : Buffer.of();
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(anyOf([[], [below(256)], '=', '%', '&scene='])), rest]);
}

function anyFragment() {
    const pack = {yaml: 'materials: {jelly: {}}', lua: 'return {}'};
    const shared = {version: 1, pack, ...anyOf([{scene: 'blank'}, {save: 'iVNJTFQNChoBAAAA'}])};
    const level = below(5);
    if (level === 0) pack[anyOf(['yaml', 'lua'])] = anyOf(ODD);
    if (level === 1) shared[anyOf(['version', 'pack', 'scene', 'save'])] = anyOf(ODD);
    const json = Buffer.from(JSON.stringify(below(20) ? shared : anyOf(ODD)));
    const gzip = zlib.gzipSync(level === 2 ? garbled(json) : json);
    const fragment = Buffer.from(`#share=${(level === 3 ? garbled(gzip) : gzip).toString('base64url')}`);
    return String(level === 4 ? garbled(fragment) : fragment);
}

test('a damaged link is refused in the page’s own words, or gives what can be shared again', async () => {
    const outcomes = new Set();
    for (let round = 0; round < Number(process.env.SILT_TEST_ROUNDS ?? 500); round++) {
        const fragment = anyFragment(), shared = await readFragment(fragment).catch((error) => error);
        outcomes.add(shared instanceof Error ? 'refused' : shared && Object.keys(shared.source).join());
        if (shared instanceof Error) {
            assert.match(`${shared.name}: ${shared.message}`, /^Error: (It|That).*\.$/, fragment);
        } else if (shared) {
            assert.ok(shared.source.save instanceof Uint8Array || /^[^./\s]+$/.test(shared.source.scene), fragment);
            assert.deepEqual(await decode(await encode(shared)), shared, fragment);
        }
    }
    for (const outcome of ['refused', 'scene', 'save']) assert.ok(outcomes.has(outcome), outcome);
});
