// The Scenes panel: the visitor's stored worlds, and every scene with a picture of it running.
import type {Picture, Scene} from '../engine/silt';
import {clip, element, label, paint} from './dom';
import type {Engine} from './engine';
import {button} from './icons';
import type {Panel, Panels} from './panels';
import {deleteWorld, listCards, type Card} from './store';
import type {Work} from './work';

const MOST_SCENES = 300;
const SECTIONS: [title: string, holds: (scene: Scene) => boolean][] = [
    ['From the side', (scene) => scene.view === 'side' && !scene.is_quest],
    ['On paper, from above', (scene) => scene.view === 'top' && !scene.is_quest],
    ['In a box', (scene) => scene.view === 'volume' && !scene.is_quest],
    ['Quests', (scene) => scene.is_quest],
];

/** Makes the pictures that are in view, one at a time, in a worker that lasts while the panel is open. */
class Previews {
    private readonly canvases = new Map<string, HTMLCanvasElement>();
    private readonly unmade = new Map<Element, Scene>();
    private readonly inView = new Set<Element>();
    private worker?: Worker;
    private busy = false;
    private readonly observer = new IntersectionObserver((entries) => {
        for (const {target, isIntersecting} of entries) this.inView[isIntersecting ? 'add' : 'delete'](target);
        this.next();
    });

    canvasOf(scene: Scene): HTMLCanvasElement {
        let canvas = this.canvases.get(scene.name);
        if (!canvas) {
            this.canvases.set(scene.name, canvas = element('canvas', {width: 1, height: 1}));
            this.unmade.set(canvas, scene);
            this.observer.observe(canvas);
        }
        return canvas;
    }

    private next(): void {
        const canvas = [...this.inView].find((each) => this.unmade.has(each));
        if (this.busy || !canvas) return;
        this.busy = true;
        this.worker ??= new Worker(new URL('../worker/previews.ts', import.meta.url), {type: 'module'});
        this.worker.postMessage(this.unmade.get(canvas));
        this.worker.onmessage = ({data}: MessageEvent<Picture | null>) => {
            if (data) paint(canvas as HTMLCanvasElement, data);
            this.unmade.delete(canvas);
            this.busy = false;
            this.next();
        };
    }

    stop(): void {
        this.worker?.terminate();
        this.worker = undefined;
        this.busy = false;
    }
}

export function galleryPanel(engine: Engine, work: Work, panels: Panels): Panel {
    const body = element('div', {className: 'scroll'}), previews = new Previews();

    const card = (picture: Node, title: string, about: string, open: () => Promise<boolean>): HTMLElement =>
        element('button', {type: 'button', className: 'card', title: clip(about), onclick() {
            panels.putAway();
            void open();
        }}, picture, element('strong', {}, label(title)), element('small', {}, about));

    const storedCard = ({id, title, time, thumbnail}: Card): HTMLElement => element('div', {className: 'stored'},
        card(element('img', {src: thumbnail, alt: ''}), title,
             new Date(time).toLocaleString([], {dateStyle: 'medium', timeStyle: 'short'}), () => work.openStored(id)),
        id !== work.id && button('clear', 'Delete', async () => {
            if (confirm('Delete this world for good?')) await deleteWorld(id).then(show);
        }, 'bare'));

    const section = (title: string, cards: HTMLElement[]): Node[] =>
        cards.length ? [element('h2', {}, title), element('div', {className: 'cards'}, ...cards)] : [];

    async function show(): Promise<void> {
        const scenes = (await engine.call('scenes')).slice(0, MOST_SCENES), stored = await listCards().catch(() => []);
        body.replaceChildren(
            ...section('Your worlds', stored.map(storedCard)),
            ...SECTIONS.flatMap(([title, holds]) => section(title, scenes.filter(holds).map((scene) =>
                card(previews.canvasOf(scene), scene.name, scene.about, () => work.openScene({scene: scene.name}))))));
    }

    return {name: 'Scenes', icon: 'scenes', body, show, hide: () => previews.stop()};
}
