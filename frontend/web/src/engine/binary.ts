// One instance of the WebAssembly: calls into it, its files in memory, and what it prints.
import start, {type Glue} from 'silt-glue';

export type Argument = number | bigint | boolean | string | null;

const MOST_LINES = 400;

export class Binary {
    private constructor(private readonly glue: Glue, private readonly printed: string[],
                        private readonly reported: string[]) {}

    static async load(source: URL | string | BufferSource): Promise<Binary> {
        let bytes = source;
        if (typeof bytes === 'string' || bytes instanceof URL) {
            const response = await fetch(bytes);
            if (!response.ok) throw new Error(`${response.url} could not be fetched (${response.status})`);
            bytes = await response.arrayBuffer();
        }
        const module = await WebAssembly.compile(bytes);
        const printed: string[] = [], reported: string[] = [];
        const glue = await new Promise<Glue>((resolve, reject) => {
            start({
                instantiateWasm(imports, receive) {
                    WebAssembly.instantiate(module, imports).then(receive).catch(reject);
                    return {};
                },
                print: (line) => printed.push(line),
                printErr: (line) => reported.length < MOST_LINES && reported.push(line),
            }).then(resolve, reject);
        });
        return new Binary(glue, printed, reported);
    }

    get heapBytes(): number {
        return this.glue.HEAPU32.byteLength;
    }

    /** Calls a C function. A string is passed as UTF-8 that lasts for the call. */
    callWide(name: string, ...values: Argument[]): number | bigint {
        const run = this.glue[`_${name}`], strings: number[] = [];
        if (!run) throw new Error(`The engine has no function ${name}`);
        const words = values.map((value) => {
            if (typeof value !== 'string') return typeof value === 'bigint' ? value : Number(value);
            const address = this.glue.allocateUTF8(value);
            strings.push(address);
            return address;
        });
        const result = run(...words);
        for (const address of strings) this.call('free', address);
        return result;
    }

    call(name: string, ...values: Argument[]): number {
        return Number(this.callWide(name, ...values));
    }

    /** Calls one that gives a string to free. */
    text(name: string, ...values: Argument[]): string {
        const address = this.call(name, ...values);
        if (!address) throw new Error('The engine is out of memory');
        const text = this.glue.UTF8ToString(address);
        this.call('free', address);
        return text;
    }

    json<Value>(name: string, ...values: Argument[]): Value {
        return JSON.parse(this.text(name, ...values)) as Value;
    }

    /** The lines on stdout since this was last asked. */
    takeOutput(): string {
        return this.printed.splice(0).join('\n');
    }

    /** The same for stderr. */
    takeDiagnostics(): string {
        return this.reported.splice(0).join('\n');
    }

    write(path: string, content: string | Uint8Array): void {
        this.glue.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        this.glue.FS.writeFile(path, content);
    }

    /** What a function that takes a world and a path writes there, or null if it fails. */
    fileFrom(name: string, world: number): Uint8Array<ArrayBuffer> | null {
        const path = '/tmp/export';
        if (!this.call(name, world, path)) return null;
        const bytes = this.glue.FS.readFile(path);
        this.glue.FS.unlink(path);
        return bytes;
    }

    word(address: number): number {
        return this.glue.HEAPU32[address / 4];
    }

    /** Copies the engine's 0xRRGGBB pixels as a canvas wants them, keeping one in `step` each way. */
    picture(address: number, fullWidth: number, fullHeight: number, step = 1):
        {width: number; height: number; data: Uint8ClampedArray<ArrayBuffer>} {
        const width = Math.ceil(fullWidth / step), height = Math.ceil(fullHeight / step);
        const heap = this.glue.HEAPU32, pixels = new Uint32Array(width * height);
        for (let y = 0, to = 0; y < height; y++) {
            let from = (address >>> 2) + y * step * fullWidth;
            for (let x = 0; x < width; x++, from += step) {
                const pixel = heap[from];
                pixels[to++] = 0xFF000000 | (pixel & 0xFF) << 16 | pixel & 0xFF00 | pixel >> 16 & 0xFF;
            }
        }
        return {width, height, data: new Uint8ClampedArray(pixels.buffer)};
    }
}
