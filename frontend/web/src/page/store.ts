// The visitor's worlds, in the browser's own database.
import {createStore, delMany, get, getMany, keys, setMany, type UseStore} from 'idb-keyval';
import type {Pack} from '../worker/types';

/** What the gallery shows of a stored world. */
export interface Card {
    id: string;
    title: string;
    time: number;
    thumbnail: string;
}

export interface StoredWorld {
    version: 1;
    title: string;
    save: Uint8Array;
    /** The last that loaded, which the save needs; and the editor's text, which may not load. */
    pack: Pack | null;
    draft: Pack | null;
}

let opened: UseStore | undefined;

function database(): UseStore {
    return opened ??= createStore('silt', 'worlds');
}

/** The newest first. */
export async function listCards(): Promise<Card[]> {
    const names = (await keys<string>(database())).filter((key) => key.startsWith('card:'));
    return (await getMany<Card>(names, database())).flatMap((card) => card ?? []).sort((a, b) => b.time - a.time);
}

export async function readWorld(id: string): Promise<StoredWorld | undefined> {
    return get<StoredWorld>(`world:${id}`, database());
}

export async function writeWorld(card: Card, world: StoredWorld): Promise<void> {
    await setMany([[`card:${card.id}`, card], [`world:${card.id}`, world]], database());
}

export async function deleteWorld(id: string): Promise<void> {
    await delMany([`card:${id}`, `world:${id}`], database());
}

/** Takes the right to write a world, and gives what lets it go; or null if another tab may have it. */
export function claimWorld(id: string): Promise<(() => void) | null> {
    return new Promise((resolve) => {
        // Only a secure page has locks.
        if (!isSecureContext) resolve(null);
        else navigator.locks.request(`silt:${id}`, {ifAvailable: true}, (lock) =>
            lock ? new Promise<void>((release) => resolve(release)) : resolve(null)).catch(() => resolve(null));
    });
}

/** Reads or writes a small setting, whose loss loses no work. */
export function setting(where: 'localStorage' | 'sessionStorage', name: string, value?: string): string | null {
    try {
        if (value !== undefined) window[where].setItem(`silt:${name}`, value);
        return window[where].getItem(`silt:${name}`);
    } catch {
        return null;
    }
}
