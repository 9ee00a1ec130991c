// `scripts/web run`: the WebAssembly engine under Node. Usage: run.js BUILT_FOLDER SCENE [FLAG...]
import fs from 'node:fs';
import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {parseArgs} from 'node:util';

const USAGE = `Usage: scripts/web run SCENE [--ticks N] [--json] [--size WxH[xD]] [--seed N] [--set NAME=VALUE]...
                       [--pack PATH]... [--save FILE]`;
const [built, ...words] = process.argv.slice(2);

/** @type {(status: number, text: string) => never} */
const fail = (status, text) => {
    console.error(text);
    process.exit(status);
};

function readArguments() {
    const {values, positionals} = parseArgs({args: words, allowPositionals: true, options: {
        ticks: {type: 'string'}, json: {type: 'boolean'}, size: {type: 'string'}, seed: {type: 'string'},
        set: {type: 'string', multiple: true}, pack: {type: 'string', multiple: true}, save: {type: 'string'},
    }});
    if (positionals.length !== 1) throw new Error('name one scene');
    for (const [flag, pattern] of Object.entries({ticks: /^\d+$/, seed: /^\d+$/, size: /^[1-9]\d*(x[1-9]\d*){1,2}$/})) {
        const value = values[/** @type {'ticks'} */ (flag)];
        if (value !== undefined && !pattern.test(value)) throw new Error(`--${flag} cannot be ${JSON.stringify(value)}`);
    }
    if (values.set?.some((pair) => !pair.includes('='))) throw new Error('--set takes NAME=VALUE');
    return {...values, scene: positionals[0]};
}

/**
 * The engine has only the files in its memory. This copies one in, or a pack's folder, along with
 * whatever under its folder it names. As in the native program, that leaves out what is hidden or
 * links elsewhere.
 * @param {import('../src/engine/silt').Silt} silt
 * @param {string} given
 */
function copyIn(silt, given) {
    if (!fs.existsSync(given)) return given;
    const first = fs.realpathSync(given), isFolder = fs.statSync(first).isDirectory();
    const top = isFolder ? first : path.dirname(first), files = new Set([first]);
    for (const file of files) {
        const facts = fs.statSync(file), bytes = facts.isFile() ? fs.readFileSync(file) : null;
        if (bytes) silt.write(file, bytes);
        const names = facts.isDirectory() ? isFolder ? fs.readdirSync(file) : []
            : /\.(ya?ml|lua)$/.test(file) ? String(bytes).match(/[\p{L}\p{N}_./-]+/gu) ?? [] : [];
        for (const name of names.flatMap((each) => [each, `${each}.lua`])) {
            const named = path.resolve(bytes ? path.dirname(file) : file, name);
            const real = name.length < 256 && fs.existsSync(named) ? fs.realpathSync(named) : '';
            if (real.startsWith(top + path.sep) && !real.slice(top.length).includes('/.')) files.add(real);
        }
    }
    return first;
}

let options;
try {
    options = readArguments();
} catch (error) {
    fail(2, `web: error: ${/** @type {Error} */ (error).message}\n${USAGE}`);
}
/** @type {import('../src/engine/silt')} */
const {load} = await import(pathToFileURL(path.join(built, 'silt.js')).href);
try {
    const silt = await load({wasm: fs.readFileSync(path.join(built, 'silt.wasm')), report: console.error});
    const world = silt.open(/[./]/.test(options.scene) ? copyIn(silt, options.scene) : options.scene, {
        size: /** @type {[number, number] | undefined} */ (options.size?.split('x').map(Number)),
        seed: options.seed === undefined ? undefined : BigInt(options.seed),
        packs: options.pack?.map((pack) => copyIn(silt, pack)),
        params: Object.fromEntries(options.set?.map((pair) => pair.split(/=(.*)/s, 2)) ?? []),
    });
    world.tick(options.ticks === undefined ? world.scenes[0].ticks : Number(options.ticks));
    if (options.save) {
        const draft = `${options.save}.${process.pid}`;
        fs.writeFileSync(draft, world.save(), {flag: 'wx'});
        fs.renameSync(draft, options.save);
    }
    console.log(options.json ? world.reportText() : `${world.summary()}Hash ${world.hash}.`);
    process.exitCode = world.errorCount ? 1 : 0;
} catch (error) {
    fail(1, /** @type {Error} */ (error).message);
}
