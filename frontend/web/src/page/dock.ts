// What is always under the thumb: recent materials, tools and their options, time and undo.
import type {Control, State, Tool} from '../worker/types';
import {materialChip, revealChosen, toolButton} from './chips';
import {controlFor} from './controls';
import {byId, element, label, setText, whenChanged} from './dom';
import type {Engine} from './engine';
import {button, icon} from './icons';

const BRUSH: Control = {name: 'size', help: 'How wide the brush is.', unit: '', type: 'integer', min: 1, max: 200,
                        power: 2.5, value: 0};
const SELECTION_ACTIONS = ['copy', 'cut', 'paste', 'delete', 'flip', 'upend', 'rotate'];
const SLOW_RATE = 0.85;

export function actionButton(engine: Engine, name: string, className = ''): HTMLButtonElement {
    const action = engine.action(name);
    return button(action.icon, action.label, () => engine.do(name), className);
}

function optionsOf(engine: Engine, tool: Tool, state: State): Node[] {
    const brush = (size?: number, color?: number): void =>
        engine.order('set_brush', size ?? engine.state?.brush ?? 1, color ?? engine.state?.color ?? 0);
    const color: Control = {...BRUSH, help: '', type: 'color', value: state.color};
    return [
        ...tool.has_brush ? [controlFor({...BRUSH, value: state.brush}, 'Size', (size) => brush(size))] : [],
        ...tool.has_color ? [controlFor(color, 'Colour', (value) => brush(undefined, value))] : [],
        ...tool.options.map((option) =>
            controlFor(option, label(option.name), (value) => engine.order('set_option', option.name, value))),
        ...tool.name === 'select' ? SELECTION_ACTIONS.map((name) => actionButton(engine, name)) : [],
    ];
}

function showTools(engine: Engine): void {
    const options = byId('options');
    let loads = 0;
    const list = (tools: Tool[]): void => {
        byId('tools').replaceChildren(...tools.map((tool) => toolButton(engine, tool)));
        revealChosen('tools');
        loads++;
    };
    const fill = async (): Promise<void> => {
        const tool = (await engine.call('tools')).find(({name}) => name === engine.state?.tool);
        if (!tool || !engine.state) return;
        const made = optionsOf(engine, tool, engine.state);
        options.replaceChildren(...made.length ? made : [element('p', {}, tool.help)]);
    };
    const choice = whenChanged<unknown>(() => void fill());
    const size = whenChanged<number>(() => options.contains(document.activeElement) || void fill());
    engine.on('offer', ({tools}) => list(tools));
    engine.on('tools', list);
    engine.on('frame', ({state}) => {
        choice([state.tool, loads]);
        size(state.brush);
    });
}

function showRecent(engine: Engine): void {
    let loads = 0;
    const show = whenChanged(({names}: {names: string[]; loads: number}) => {
        const wanted = engine.offer?.tools.some((tool) => tool.has_material) ? names : [];
        const materials = wanted.flatMap((name) => engine.offer?.materials.find((each) => each.name === name) ?? []);
        byId('recent').replaceChildren(...materials.map((material) => materialChip(engine, material)));
        revealChosen('recent');
    });
    engine.on('offer', () => loads++);
    engine.on('frame', ({state}) => show({names: state.recent, loads}));
}

function clockOf({tick, tick_seconds, speed, rate, paused}: State): string {
    const seconds = Math.floor(tick * tick_seconds);
    const pace = !paused && rate < SLOW_RATE ? Number((speed * rate).toPrecision(1)) : speed;
    return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}${pace === 1 ? '' : ` ${pace}×`}`;
}

function showTime(engine: Engine): void {
    const pause = actionButton(engine, 'pause', 'bare main'), clock = element('span', {className: 'clock'});
    const rewind = element('input', {type: 'range', ariaLabel: 'Rewind'});
    const more = button('rules', 'Tool options', () => {
        more.ariaExpanded = `${byId('options').classList.toggle('open')}`;
    }, 'bare narrow-only');
    more.ariaExpanded = 'false';
    rewind.oninput = () => engine.order('seek', rewind.valueAsNumber);
    rewind.onchange = () => engine.frame().then(() => {
        engine.emit('rewound', undefined);
        engine.emit('edit', undefined);
    });
    byId('time').append(
        pause, actionButton(engine, 'step', 'bare wide-only'), rewind, clock,
        ...['slower', 'faster', 'reset'].map((name) => actionButton(engine, name, 'bare wide-only')),
        actionButton(engine, 'undo', 'bare'), actionButton(engine, 'redo', 'bare'), more);
    const paused = whenChanged((isPaused: boolean) => {
        pause.title = isPaused ? 'Play' : 'Pause';
        pause.replaceChildren(icon(isPaused ? 'play' : 'pause'), element('span', {}, pause.title));
    });
    engine.on('frame', ({state}) => {
        paused(state.paused);
        setText(clock, clockOf(state));
        Object.assign(rewind, {min: state.first_tick, max: state.last_tick});
        if (!rewind.matches(':active')) rewind.valueAsNumber = state.tick;
    });
}

export function showDock(engine: Engine): void {
    showTools(engine);
    showRecent(engine);
    showTime(engine);
}
