// What is shared: gzipped JSON, in a link's fragment or in a file. It may come from anybody.
import type {Pack, Source} from '../worker/types';

export interface Shared {
    source: Exclude<Source, {yaml: string}>;
    pack: Pack | null;
}

export const LONGEST_LINK = 32_000;
const MOST_BYTES = 64 << 20, LONGEST_PACK = 1 << 20, CHUNK_BYTES = 8192;
const DAMAGED = 'It is damaged, or was cut short.';
const SCENE_NAME = /^[\p{L}\p{N}_-]{1,100}$/u;

function toBase64(bytes: Uint8Array): string {
    let text = '';
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
        text += String.fromCharCode(...bytes.subarray(at, at + CHUNK_BYTES));
    return btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
    if (/[^\w-]/.test(text) || text.length % 4 === 1) throw new Error(DAMAGED);
    const letters = atob(text.replaceAll('-', '+').replaceAll('_', '/')), bytes = new Uint8Array(letters.length);
    for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
    return bytes;
}

export async function encode({source, pack}: Shared): Promise<Uint8Array<ArrayBuffer>> {
    const json = JSON.stringify({version: 1, pack, ...'save' in source ? {save: toBase64(source.save)} : source});
    const stream = new Blob([json]).stream().pipeThrough(new CompressionStream('gzip'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function inflate(bytes: Uint8Array<ArrayBuffer>, most: number): Promise<unknown> {
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
        transform(piece, output) {
            size += piece.length;
            if (size > most) output.error();
            else output.enqueue(piece);
        },
    });
    try {
        const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
        return await new Response(stream).json();
    } catch {
        throw new Error(size > most ? `It unpacks to over ${most >> 20} MiB.` : DAMAGED);
    }
}

function isPackText(text: unknown): text is string {
    return typeof text === 'string' && text.length <= LONGEST_PACK;
}

export async function decode(bytes: Uint8Array<ArrayBuffer>, most = MOST_BYTES): Promise<Shared> {
    const {version, scene, save, pack} = Object(await inflate(bytes, most)) as Record<string, unknown>;
    if (version !== 1) throw new Error('It is not Silt’s, or is from a later version.');
    const {yaml, lua} = Object(pack) as Record<string, unknown>;
    const own = isPackText(yaml) && isPackText(lua) ? {yaml, lua} : null;
    if (pack && !own) throw new Error('Its pack is damaged, or has a file of over 1 MiB.');
    if (typeof save === 'string') return {source: {save: fromBase64(save)}, pack: own};
    if (typeof scene === 'string' && SCENE_NAME.test(scene)) return {source: {scene}, pack: own};
    throw new Error('It holds no world and names no scene.');
}

export async function linkTo(shared: Shared): Promise<string> {
    const {source, pack} = shared;
    const fragment = 'scene' in source && !pack ? `scene=${source.scene}` : `share=${toBase64(await encode(shared))}`;
    return new URL(`#${fragment}`, location.href).href;
}

/** Null if the fragment is not one of Silt's. */
export async function readFragment(fragment: string): Promise<Shared | null> {
    const members = new URLSearchParams(fragment.slice(1)), scene = members.get('scene'), share = members.get('share');
    if (scene !== null && !SCENE_NAME.test(scene)) throw new Error('That is no scene’s name.');
    if (scene !== null) return {source: {scene}, pack: null};
    if (share === null) return null;
    return decode(fromBase64(share), 4 * LONGEST_PACK);
}
