// The Guide panel: the scene's steps with the controls that they name, the world in words, and keys.
import {materialChip, toolButton} from './chips';
import {parameterControl} from './controls';
import {actionButton} from './dock';
import {byId, element, label, setText} from './dom';
import type {Engine} from './engine';
import {handsSection} from './hands';
import {shortcutsOf} from './keys';
import type {Panel} from './panels';

const SUMMARY_MS = 2000, SPOKEN_MS = 15_000;
const ACTIONS = ['reset', 'clear', 'slower', 'faster', 'step_back', 'step', 'zoom_out', 'zoom_in', 'fit', 'next_field'];

/** Puts the world in words where a screen reader will say them. */
export async function speakSummary(engine: Engine): Promise<void> {
    if (!engine.state) return;
    const {cell, tool, material} = engine.state;
    setText(byId('spoken'), `${await engine.call('summary')} ${cell} Tool: ${tool}, with ${material}.`);
}

function keysOf(engine: Engine): HTMLElement {
    const rows = [
        ['Move the crosshair', 'Arrows'], ['Use the tool there', 'Enter'], ['A recent material', '1 to 9'],
        ...engine.actions.filter((action) => action.name).map((action) => [action.label, shortcutsOf(action).join(' or ')]),
        ...engine.offer?.tools.map((tool) => [label(tool.name), tool.keys]) ?? [],
    ];
    return element('dl', {}, ...rows.filter(([, keys]) => keys).flatMap(([what, keys]) =>
        [element('dt', {}, what), element('dd', {}, keys)]));
}

export function guidePanel(engine: Engine): Panel {
    const steps = element('div'), summary = element('p', {id: 'summary'}), keys = element('div');
    const body = element('div', {className: 'scroll'}, steps, handsSection(engine),
        element('h2', {}, 'The world'),
        element('div', {className: 'buttons'}, ...ACTIONS.map((name) => actionButton(engine, name))),
        element('h2', {}, 'In words'), summary,
        element('details', {id: 'keys'}, element('summary', {}, 'Keys'), keys));

    async function summarise(): Promise<void> {
        if (engine.state && summary.offsetParent) setText(summary, await engine.call('summary'));
    }

    async function show(): Promise<void> {
        if (!engine.offer) return;
        const parameters = await engine.call('parameters');
        const {scene, tools, materials} = engine.offer;
        const named = <Row extends {name: string}>(rows: Row[], names: string[]): Row[] =>
            rows.filter((row) => names.includes(row.name));
        steps.replaceChildren(element('h1', {}, label(scene.name)), element('p', {}, scene.about),
            element('ol', {}, ...scene.steps.map((step) => element('li', {}, step.text,
                ...named(parameters, step.parameters).map((parameter) => parameterControl(engine, parameter)),
                element('div', {className: 'named'},
                    ...named(tools, step.tools).map((tool) => toolButton(engine, tool)),
                    ...named(materials, step.materials).map((material) => materialChip(engine, material)))))));
        keys.replaceChildren(keysOf(engine));
        setText(summary, await engine.call('summary'));
    }

    let due = 0;
    engine.on('frame', () => {
        if (performance.now() < due) return;
        due = performance.now() + SUMMARY_MS;
        void summarise();
    });
    byId('stage').addEventListener('focus', () => void speakSummary(engine));
    setInterval(() => document.activeElement === byId('stage') && void speakSummary(engine), SPOKEN_MS);
    return {name: 'Guide', icon: 'guide', body, show, showsParameters: true};
}
