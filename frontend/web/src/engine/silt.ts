// Silt as an ES module, for a page, a worker or Node. docs/browser.md has an example.
import {Binary, type Argument} from './binary';

/** A failure, with the engine's diagnostic as its message. The world is as it was. */
export class SiltError extends Error {}

export interface WorldOptions {
    /** Over the scene's own. */
    size?: [width: number, height: number, depth?: number];
    seed?: number | bigint;
    /** Paths that were given to `write`, or their folders. */
    packs?: string[];
    params?: Record<string, number | string | boolean>;
    /** How many bytes undo and rewind may keep. With none, both are off. */
    history?: number;
}

export interface Picture {
    width: number;
    height: number;
    /** RGBA, as `ImageData` takes it. */
    data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Scene {
    name: string;
    about: string;
    view: 'side' | 'top' | 'volume';
    size: [width: number, height: number, depth: number];
    /** How long a run goes by default. */
    ticks: number;
    is_quest: boolean;
    is_experiment: boolean;
}

/** The chief members of what `silt run --json` prints. */
export interface Report {
    tick: number;
    size: number[];
    hash: string;
    counts: Record<string, number>;
    probes: Record<string, number | null>;
    /** Spent in ticks. */
    seconds: number;
    /** What ran the volume. A GPU's hash is its own. */
    device: 'cpu' | 'gpu';
}

export interface World {
    readonly hash: string;
    /** Its own scene, and then every one that it knows. */
    readonly scenes: Scene[];
    /** How many errors it has reported, such as a hook that failed. */
    readonly errorCount: number;
    tick(count?: number): void;
    /** Runs one step. Places are cells from the top left. */
    command(name: string, values?: object): void;
    picture(): Picture;
    report(): Report;
    /** The report as JSON, which keeps all 64 bits of the seed. */
    reportText(): string;
    summary(): string;
    /** A save, which `open` and the native program both read. */
    save(): Uint8Array<ArrayBuffer>;
    /** Marks the present as a state to which `undo` returns. */
    markUndo(): void;
    undo(): boolean;
    redo(): boolean;
    seek(tick: number): void;
    /** Frees its memory. */
    close(): void;
}

export interface Silt {
    readonly heapBytes: number;
    /** Opens a bundled scene by its name, a path that was given to `write`, or a save's bytes. */
    open(scene: string | Uint8Array, options?: WorldOptions): World;
    /** Adds a file, by an absolute path, to those in the engine's memory. It can read no others. */
    write(path: string, content: string | Uint8Array): void;
}

export interface LoadOptions {
    /** By default, silt.wasm beside this module. */
    wasm?: URL | string | BufferSource;
    /** Gets the diagnostics that no exception carries. By default, `console.warn`. */
    report?: (text: string) => void;
}

class OpenWorld implements World {
    private seconds = 0;

    constructor(private readonly binary: Binary, private address: number,
                private readonly pass: () => void) {}

    private get world(): number {
        if (!this.address) throw new SiltError('The world is closed');
        return this.address;
    }

    private must(name: string, ...values: Argument[]): number {
        const result = this.binary.call(name, this.world, ...values);
        if (!result) throw new SiltError(this.binary.takeDiagnostics() || `${name} failed`);
        this.pass();
        return result;
    }

    get hash(): string {
        const signed = BigInt(this.binary.callWide('silt_hash', this.world));
        return BigInt.asUintN(64, signed).toString(16).padStart(16, '0');
    }

    get scenes(): Scene[] {
        return this.binary.json('silt_web_scenes', this.world);
    }

    get errorCount(): number {
        return this.binary.call('silt_error_count', this.world);
    }

    keepHistory(bytes: number): void {
        this.must('silt_keep_history', bytes);
    }

    tick(count = 1): void {
        const start = performance.now();
        for (let i = 0; i < count; i++) this.binary.call('silt_tick', this.world);
        this.seconds += (performance.now() - start) / 1000;
        this.pass();
    }

    command(name: string, values: object = {}): void {
        this.must('silt_command', JSON.stringify({[name]: values}));
    }

    picture(): Picture {
        const {binary} = this, words = this.must('silt_web_picture');
        const picture = binary.picture(words + 8, binary.word(words), binary.word(words + 4));
        binary.call('free', words);
        return picture;
    }

    reportText(): string {
        this.binary.call('silt_web_report', this.world, this.seconds);
        return this.binary.takeOutput();
    }

    report(): Report {
        return JSON.parse(this.reportText()) as Report;
    }

    summary(): string {
        return this.binary.text('silt_web_summary', this.world);
    }

    save(): Uint8Array<ArrayBuffer> {
        const bytes = this.binary.fileFrom('silt_save', this.world);
        if (!bytes) throw new SiltError(this.binary.takeDiagnostics());
        return bytes;
    }

    markUndo(): void {
        this.must('silt_mark_undo');
    }

    undo(): boolean {
        return this.binary.call('silt_undo', this.world) !== 0;
    }

    redo(): boolean {
        return this.binary.call('silt_redo', this.world) !== 0;
    }

    seek(tick: number): void {
        this.must('silt_seek', BigInt(tick));
    }

    close(): void {
        if (this.address) this.binary.call('silt_close', this.address);
        this.address = 0;
    }
}

/** Starts an engine. It can hold any number of worlds. */
export async function load({wasm, report = console.warn}: LoadOptions = {}): Promise<Silt> {
    const here = import.meta.url;
    const binary = await Binary.load(wasm ?? new URL('silt.wasm', here));
    const pass = (): void => {
        const text = binary.takeDiagnostics();
        if (text) report(text);
    };
    return {
        get heapBytes() {
            return binary.heapBytes;
        },
        write: (path, content) => binary.write(path, content),
        open(source, {size, seed, packs = [], params = {}, history} = {}) {
            const scene = typeof source === 'string' ? source : '/opened/world.silt';
            if (typeof source !== 'string') binary.write(scene, source);
            if (seed !== undefined && BigInt.asUintN(64, BigInt(seed)) !== BigInt(seed))
                throw new SiltError('A seed is a whole number from 0, of up to 64 bits');
            const settings = Object.entries(params).map(([name, value]) => `${name}=${value}`);
            const options = {scene, size, seed: seed?.toString(), packs: packs.map(String), settings};
            const address = binary.call('silt_web_open', JSON.stringify(options));
            if (!address) throw new SiltError(binary.takeDiagnostics());
            pass();
            const world = new OpenWorld(binary, address, pass);
            if (history) world.keepHistory(history);
            return world;
        },
    };
}
