// The worker that runs the world. It answers the page's calls in the order that they came.
import wasm from 'silt-wasm?url';
import {Binary} from '../engine/binary';
import {Session} from './session';

export interface Call {
    method: keyof Session;
    values: unknown[];
}

/** After a fatal error the engine cannot go on. */
export type Reply = {value: unknown} | {error: string; fatal: boolean};

const starting = Binary.load(wasm).then((binary) => new Session(binary));

async function answer({method, values}: Call): Promise<Reply> {
    let session;
    try {
        session = await starting;
        return {value: (session[method] as (...values: unknown[]) => unknown).apply(session, values)};
    } catch (error) {
        const fatal = !session || error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
        return {error: error instanceof Error ? error.message : String(error), fatal};
    }
}

addEventListener('message', (event: MessageEvent<Call>) => void answer(event.data).then((reply) => postMessage(reply)));
