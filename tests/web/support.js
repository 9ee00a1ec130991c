// What the tests share: the two builds, a static host of their own, and headless Chromium.
import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import {createRequire} from 'node:module';
import path from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const build = process.env.SILT_BUILD_DIR ?? path.join(root, 'build');
export const site = path.join(build, 'web');
export const scratch = path.join(build, 'tests/scratch/web');
fs.mkdirSync(scratch, {recursive: true});

export const DESKTOP = {viewport: {width: 1280, height: 760}};
export const PHONE = {viewport: {width: 390, height: 844}, hasTouch: true, isMobile: true, deviceScaleFactor: 2};
const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'};

export function native(...words) {
    const env = {...process.env, XDG_DATA_HOME: scratch};
    return JSON.parse(execFileSync(path.join(build, 'silt'), [...words.map(String), '--json'], {env}));
}

export async function loadEngine() {
    const module = await import(pathToFileURL(path.join(site, 'silt.js')));
    return {...module, silt: await module.load({wasm: fs.readFileSync(path.join(site, 'silt.wasm'))})};
}

// The plainest of hosts: under a path, with no special header and no type for WebAssembly.
export async function serve() {
    const host = {served: [], changes: new Map(), down: false};
    host.server = http.createServer((request, response) => {
        if (host.down) return request.destroy();
        const name = new URL(request.url, host.url).pathname.replace(/^\/some\/path\//, '') || 'index.html';
        const file = path.join(site, name);
        if (!host.changes.has(name) && !fs.statSync(file, {throwIfNoEntry: false})?.isFile())
            return response.writeHead(404).end();
        host.served.push(name);
        response.writeHead(200, {'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream'})
            .end(host.changes.get(name) ?? fs.readFileSync(file));
    }).listen(0, '127.0.0.1');
    await once(host.server, 'listening');
    host.url = `http://127.0.0.1:${host.server.address().port}/some/path/`;
    host.close = () => host.server.close().closeAllConnections();
    return host;
}

// It can look up no name, so it reaches loopback only.
export function launch() {
    const {chromium} = createRequire(path.join(root, 'frontend/web/package.json'))('playwright-core');
    const executablePath = process.env.SILT_CHROMIUM ?? process.env.PATH.split(path.delimiter)
        .map((folder) => path.join(folder, 'chromium')).find((file) => fs.existsSync(file));
    return chromium.launch({executablePath, args: [
        '--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic', '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ]});
}
