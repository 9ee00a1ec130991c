// Puts the page together.
import type {Action} from '../worker/types';
import {followChoices} from './chips';
import {showDock} from './dock';
import {byId} from './dom';
import {Engine, Stopped} from './engine';
import {Files} from './files';
import {galleryPanel} from './gallery';
import {guidePanel, speakSummary} from './guide';
import {learnIcons} from './icons';
import {takeKeys} from './keys';
import {makePanel} from './make';
import {showNotices, warn, withdraw} from './notices';
import {palettePanel} from './palette';
import {Panels} from './panels';
import {takePointer} from './pointer';
import {rulesPanel} from './rules';
import {sharePanel} from './share';
import {showStage} from './stage';
import {setting} from './store';
import {messageOf, Work} from './work';

const PATIENCE_MS = 5000, WATCH_MS = 500;

/** Content may be a stranger's, so the visitor can always stop it, and a crash leaves a working page. */
function guard(engine: Engine, work: Work): void {
    let slow = false, restarting = false;
    setInterval(() => {
        if (slow === engine.busyMs > PATIENCE_MS) return;
        slow = !slow;
        if (slow) warn('slow', 'This world is taking a long time', 'What you stored stays under Scenes.', 'Stop it',
                       () => work.startAgain());
        else withdraw('slow');
    }, WATCH_MS);
    engine.on('crash', async (cause) => {
        warn('crash', 'The engine stopped', `${cause}\nWhat you stored is under Scenes.`);
        if (restarting) return;
        restarting = true;
        await work.startAgain();
        restarting = false;
    });
}

function runner(engine: Engine, panels: Panels, files: Files): (action: Action) => void {
    const own: Record<string, (() => unknown) | undefined> = {
        search() {
            panels.open('Materials');
            byId('search').focus();
        },
        summary() {
            panels.open('Guide');
            return speakSummary(engine);
        },
        help() {
            panels.open('Guide');
            Object.assign(byId('keys'), {open: true}).scrollIntoView();
        },
        scenes: () => panels.open('Scenes'),
        open: () => files.pick(),
        save: () => files.save(),
        picture: () => files.picture(),
        preset: () => files.preset(),
    };
    return ({name}) => (own[name] ?? (() => engine.do(name)))();
}

async function start(): Promise<void> {
    const engine = new Engine();
    const {actions, icons} = await new Promise<Awaited<ReturnType<typeof engine.call<'furniture'>>>>((resolve, reject) => {
        engine.on('crash', (cause) => reject(new Error(cause)));
        engine.call('furniture').then(resolve, reject);
    });
    engine.actions = actions;
    learnIcons(icons);
    engine.order('restore_preferences', setting('localStorage', 'preferences') ?? '');

    const work = new Work(engine), panels = new Panels(engine), files = new Files(engine, work);
    showStage(engine);
    showDock(engine);
    showNotices(engine);
    followChoices(engine);
    takePointer(engine);
    takeKeys(engine, runner(engine, panels, files));
    panels.add(palettePanel(engine, panels), galleryPanel(engine, work, panels), guidePanel(engine),
               rulesPanel(engine), makePanel(engine, work), sharePanel(engine, work, files));
    engine.on('offer', () => panels.refresh());
    engine.on('rewound', () => panels.refreshValues());
    panels.openIfWide('Materials');
    guard(engine, work);
    engine.run();
    await work.begin();
    if (isSecureContext) await navigator.serviceWorker.register('offline.js').catch(() => undefined);
}

addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof Stopped) event.preventDefault();
    else warn('page', 'Something went wrong', messageOf(event.reason));
});
start().catch((error: unknown) => {
    if (error instanceof Stopped) return;
    warn('start', 'Silt could not start', `It needs a browser with WebAssembly SIMD.\n${messageOf(error)}`);
});
