// Headless Chromium, driven over its DevTools pipe. It can look up no name, so it reaches loopback only.
'use strict';

const childProcess = require('node:child_process');
const {once} = require('node:events');
const fs = require('node:fs');
const path = require('node:path');

const POLL_MS = 100;
const PROFILE = path.resolve('profile');

function findChromium() {
    const folders = (process.env.PATH ?? '').split(path.delimiter);
    return ['chromium', 'chromium-browser', 'google-chrome']
        .flatMap((name) => folders.map((folder) => path.join(folder, name)))
        .find((file) => fs.existsSync(file));
}

class Browser {
    requests = [];
    #waiting = new Map();
    #count = 0;
    #child;
    #session;

    static async open(program, cameraFile) {
        fs.rmSync(PROFILE, {recursive: true, force: true});
        const browser = new Browser();
        browser.#start(program, [
            '--headless', '--remote-debugging-pipe', `--user-data-dir=${PROFILE}`, '--no-first-run',
            '--disable-background-networking', '--disable-component-update', '--disable-sync',
            '--disable-quic', '--no-proxy-server',
            '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
            '--use-angle=swiftshader', '--enable-unsafe-swiftshader',
            '--use-fake-ui-for-media-stream', '--use-fake-device-for-media-stream',
            `--use-file-for-fake-video-capture=${cameraFile}`,
            ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ]);
        const {targetId} = await browser.send('Target.createTarget', {url: 'about:blank'});
        browser.#session = (await browser.send('Target.attachToTarget', {targetId, flatten: true})).sessionId;
        await browser.send('Network.enable');
        return browser;
    }

    #start(program, flags) {
        const child = childProcess.spawn(program, flags, {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
        this.#child = child;
        process.on('exit', () => child.kill());
        child.on('exit', () => this.#waiting.forEach((settle) => settle({error: {message: 'Chromium ended'}})));
        let pending = '';
        child.stdio[4].setEncoding('utf8').on('data', (piece) => {
            const messages = (pending + piece).split('\0');
            pending = messages.pop();
            for (const message of messages.map((text) => JSON.parse(text))) {
                if (message.method === 'Network.requestWillBeSent')
                    this.requests.push(message.params.request.url);
                this.#waiting.get(message.id)?.(message);
                this.#waiting.delete(message.id);
            }
        });
    }

    async send(method, params = {}) {
        const id = ++this.#count;
        this.#child.stdio[3].write(`${JSON.stringify({id, method, params, sessionId: this.#session})}\0`);
        const reply = await new Promise((settle) => this.#waiting.set(id, settle));
        if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
        return reply.result;
    }

    async evaluate(expression) {
        const reply = await this.send('Runtime.evaluate', {expression, returnByValue: true});
        if (reply.exceptionDetails) throw new Error(reply.result.description);
        return reply.result.value;
    }

    async until(expression) {
        while (!await this.evaluate(expression)) await new Promise((wake) => setTimeout(wake, POLL_MS));
    }

    async visit(url) {
        await this.send('Page.navigate', {url});
        await this.until(`location.href === ${JSON.stringify(url)} && document.readyState === 'complete'`);
    }

    async click(id) {
        const box = await this.evaluate(`document.getElementById('${id}').getBoundingClientRect().toJSON()`);
        const place = {x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left', clickCount: 1};
        for (const type of ['mousePressed', 'mouseReleased'])
            await this.send('Input.dispatchMouseEvent', {type, ...place});
    }

    async close() {
        this.#child.kill();
        await once(this.#child, 'exit');
    }
}

module.exports = {Browser, findChromium};
