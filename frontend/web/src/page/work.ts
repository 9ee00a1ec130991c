// The visitor's work: opening a world without losing the last, and keeping it in the browser.
//
// Each world that opens is stored under an id of its own, so nothing ever writes over another.
import {FIRST_SCENE, type Pack, type Source} from '../worker/types';
import {byId, element, label} from './dom';
import {Stopped, type Engine} from './engine';
import {readFragment} from './link';
import {say, warn, withdraw} from './notices';
import {areaOf, isLetterboxed} from './stage';
import {claimWorld, listCards, readWorld, setting, writeWorld} from './store';

const AFTER_EDIT_MS = 400, THUMBNAIL_WIDTH = 240;

interface Opening {
    source: Source;
    pack: Pack | null;
    draft?: Pack | null;
    title?: string;
    /** Of the stored world that it is. */
    id?: string;
}

export function messageOf(error: unknown): string {
    return error instanceof Error ? error.message || error.name : String(error);
}

function thumbnail(): string {
    const picture = byId<HTMLCanvasElement>('picture');
    const scale = THUMBNAIL_WIDTH / Math.max(picture.width, picture.height);
    const small = element('canvas', {width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale)});
    small.getContext('2d')?.drawImage(picture, 0, 0, small.width, small.height);
    return small.toDataURL('image/jpeg');
}

export class Work {
    id = '';
    title = '';
    /** The pack that is loaded, and the editor's text, which is ahead of it while it has an error. */
    pack: Pack | null = null;
    draft: Pack | null = null;
    private release: (() => void) | null = null;
    private queue: Promise<unknown> = Promise.resolve();
    private timer = 0;
    private failing = false;
    /** The fragment that the open world came from. */
    private link = '';

    constructor(private readonly engine: Engine) {
        engine.on('edit', () => {
            clearTimeout(this.timer);
            const timer = this.timer = window.setTimeout(() => void this.keep().finally(() => {
                if (this.timer === timer) this.timer = 0;
            }), AFTER_EDIT_MS);
        });
        engine.on('frame', ({autosaveIsDue}) => autosaveIsDue && this.keep());
        document.addEventListener('visibilitychange', () => document.hidden && void this.keep());
        addEventListener('beforeunload', (event) => {
            if (engine.state?.unsaved && (this.timer || this.failing)) event.preventDefault();
        });
        addEventListener('hashchange', () => void this.openLink());
    }

    /** Opening, storing and reloading take turns, so that a world is never stored under another's id. */
    private inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
        const result = this.queue.then(task);
        this.queue = result.catch(() => undefined);
        return result;
    }

    private warnOfStorage(error: unknown): void {
        const full = error instanceof DOMException && error.name === 'QuotaExceededError';
        if (!this.failing)
            warn('storage', full ? 'This browser’s storage is full' : 'This browser refuses to store your work',
                 `Nothing is autosaved. Use Share, then Save, to keep a world.\n${messageOf(error)}`);
        this.failing = true;
    }

    /** Gives whether there is nothing left to lose. */
    private async store(): Promise<boolean> {
        const {engine, id, title} = this;
        if (!id) return true;
        await engine.frame();
        setting('localStorage', 'preferences', await engine.call('preferences'));
        if (!engine.state?.unsaved) return true;
        try {
            const {save, pack} = await engine.call('snapshot');
            await writeWorld({id, title, time: Date.now(), thumbnail: thumbnail()},
                             {version: 1, title, save, pack, draft: this.draft});
        } catch (error) {
            if (error instanceof Stopped) throw error;
            this.warnOfStorage(error);
            return false;
        }
        this.failing = false;
        withdraw('storage');
        setting('sessionStorage', 'world', id);
        this.leaveLink();
        document.body.dataset.stored = `${Date.now()}`;
        return true;
    }

    /** Once a link's world is the visitor's own, a reload must bring that back. */
    private leaveLink(): void {
        if (location.hash && location.hash === this.link) history.replaceState(null, '', location.href.split('#')[0]);
    }

    keep(): Promise<boolean> {
        return this.inTurn(() => this.store());
    }

    private async takeId(wanted?: string): Promise<void> {
        if (wanted === this.id) return;
        this.release?.();
        this.release = wanted ? await claimWorld(wanted) : null;
        this.id = wanted && this.release ? wanted : crypto.getRandomValues(new Uint32Array(3)).join('-');
        this.release ??= await claimWorld(this.id);
    }

    open({source, pack, draft = pack, title, id}: Opening): Promise<boolean> {
        return this.inTurn(async () => {
            const {engine} = this;
            if (!await this.store() && !confirm('Your world could not be stored. Leave it, and lose it?')) return false;
            const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
            const problem = await engine.call('open', source, pack, areaOf(), still);
            if (problem) {
                warn('open', 'That could not be opened', problem);
                return false;
            }
            withdraw('open');
            this.leaveLink();
            await this.takeId(id);
            Object.assign(this, {pack, draft});
            const {scene} = await engine.refresh();
            this.title = title ?? scene.name;
            document.title = `${label(this.title).slice(0, 100)} · Silt`;
            await engine.frame();
            if (still) say('Paused, since you prefer less motion. Press Play to start.');
            else if (isLetterboxed(engine)) say('Turn the screen, or zoom with two fingers.');
            return true;
        });
    }

    /** The visitor's pack comes along. */
    openScene(source: Source): Promise<boolean> {
        return this.open({source, pack: this.pack, draft: this.draft});
    }

    async openStored(id: string): Promise<boolean> {
        if (id === this.id) return true;
        const stored = await readWorld(id);
        if (!stored || !await this.open({...stored, source: {save: stored.save}, id})) return false;
        setting('sessionStorage', 'world', id);
        return true;
    }

    private async openLink(): Promise<boolean> {
        const link = location.hash;
        try {
            const shared = await readFragment(link);
            if (shared) this.link = '';
            return shared !== null && await this.open(shared);
        } catch (error) {
            if (error instanceof Stopped) throw error;
            warn('link', 'That link could not be opened', messageOf(error));
            return false;
        } finally {
            this.link = link;
        }
    }

    /** Reloads with the editor's text, and gives the diagnostics. */
    loadDraft(): Promise<{loaded: boolean; diagnostics: string}> {
        return this.inTurn(async () => {
            const {draft, engine} = this;
            if (!draft) return {loaded: false, diagnostics: ''};
            const result = await engine.call('loadPack', draft);
            if (result.loaded) this.pack = draft;
            if (result.loaded) await engine.refresh();
            return result;
        });
    }

    edit(draft: Pack): void {
        this.draft = draft;
        this.engine.order('edited');
        this.engine.emit('edit', undefined);
    }

    /** Opens the link, or else this tab's last world, or else the newest, or else a lively scene. */
    async begin(): Promise<void> {
        const cards = await listCards().catch((error: unknown) => {
            this.warnOfStorage(error);
            return [];
        });
        if (await this.openLink()) return;
        const last = cards.find(({id}) => id === setting('sessionStorage', 'world')) ?? cards.at(0);
        if (last && await this.openStored(last.id)) return;
        const problem = document.getElementById('problem-open');
        await this.open({source: {scene: FIRST_SCENE}, pack: null});
        if (problem) byId('problems').append(problem);
    }

    /** After the engine has crashed or been stopped. What was stored stays in the gallery. */
    async startAgain(): Promise<void> {
        this.id = '';
        this.link = location.hash;
        this.engine.restart();
        await this.engine.call('resize', areaOf());
        await this.open({source: {scene: FIRST_SCENE}, pack: null});
    }
}
