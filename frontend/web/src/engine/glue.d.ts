// What Emscripten generates beside the WebAssembly.
declare module 'silt-glue' {
    export interface Files {
        mkdirTree(path: string): void;
        writeFile(path: string, content: string | Uint8Array): void;
        readFile(path: string): Uint8Array<ArrayBuffer>;
        unlink(path: string): void;
    }

    export type Glue = {
        FS: Files;
        HEAPU32: Uint32Array;
        UTF8ToString(address: number): string;
        allocateUTF8(text: string): number;
    } & Record<`_${string}`, ((...values: (number | bigint)[]) => number | bigint) | undefined>;

    export default function start(options: {
        instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
        print(line: string): void;
        printErr(line: string): void;
    }): Promise<Glue>;
}
