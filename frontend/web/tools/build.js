// Bundles the page and the module round a built engine. Usage: build.js ENGINE_FOLDER OUTPUT_FOLDER
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import ts from 'typescript';
import {build} from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const [engine, outDir] = process.argv.slice(2).map((folder) => path.resolve(folder));
const moduleSource = path.join(root, 'src/engine/silt.ts');
/** @type {import('vite').InlineConfig} */
const common = {
    root,
    base: './',
    configFile: false,
    logLevel: 'warn',
    worker: {format: 'es'},
    resolve: {alias: [{find: 'silt-glue', replacement: path.join(engine, 'engine.js')},
                      {find: /^silt-wasm/, replacement: path.join(engine, 'engine.wasm')}]},
};

async function buildPage() {
    await build({...common, build: {outDir, emptyOutDir: true, target: 'es2022', modulePreload: false,
                                    reportCompressedSize: false}});
    const assets = fs.readdirSync(path.join(outDir, 'assets')).map((name) => `assets/${name}`);
    const version = createHash('sha256').update(fs.readFileSync(path.join(outDir, 'index.html')))
        .update(assets.join()).digest('hex').slice(0, 16);
    fs.writeFileSync(path.join(outDir, 'offline.js'),
        `const VERSION = '${version}', FILES = ${JSON.stringify(['./', 'index.html', ...assets])};\n` +
        fs.readFileSync(path.join(root, 'src/offline.js'), 'utf8'));
}

async function buildModule() {
    await build({...common, build: {outDir, emptyOutDir: false, target: 'es2022', reportCompressedSize: false,
                                    lib: {entry: moduleSource, formats: ['es'], fileName: () => 'silt.js'}}});
    const {outputText} = ts.transpileDeclaration(fs.readFileSync(moduleSource, 'utf8'), {});
    fs.writeFileSync(path.join(outDir, 'silt.d.ts'), outputText);
    fs.writeFileSync(path.join(outDir, 'package.json'), '{"type": "module"}\n');
    fs.copyFileSync(path.join(engine, 'engine.wasm'), path.join(outDir, 'silt.wasm'));
}

// The page of scripts/hands, with those of the tracker's files that it loads.
function copyHands() {
    for (const name of ['index.html', 'page.js', 'page.css'])
        fs.cpSync(path.join(root, '../../scripts/hands-page', name), path.join(outDir, 'hands', name));
    fs.cpSync(path.join(root, 'node_modules/@mediapipe/hands'), path.join(outDir, 'hands/tracker'),
              {recursive: true, filter: (file) => !/(_full\.tflite|hands_solution_wasm_bin\.\w+|\.d\.ts)$/.test(file)});
}

// The folder is published whole, and what is linked into it asks that its notice go with it.
function writeLicences() {
    const sources = path.join(engine, '../sources'), scope = path.join(root, 'node_modules');
    const files = [
        path.join(root, '../../LICENSE'),
        ...fs.readdirSync(sources).map((name) => path.join(sources, name, 'debian/copyright')),
        ...['@codemirror/view', '@lezer/common', 'idb-keyval'].map((name) => path.join(scope, name, 'LICENSE')),
        '/usr/share/doc/emscripten/copyright', '/usr/share/doc/uthash-dev/copyright',
        '/usr/share/common-licenses/Apache-2.0',
    ];
    fs.writeFileSync(path.join(outDir, 'licences.txt'),
        files.filter((file) => fs.existsSync(file)).map((file) => fs.readFileSync(file, 'utf8')).join('\n\f\n'));
}

await buildPage();
await buildModule();
copyHands();
writeLicences();
