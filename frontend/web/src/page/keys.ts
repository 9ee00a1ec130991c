// The keyboard: the shortcuts of frontend/app, and the keys that move and use the crosshair.
import type {Action} from '../worker/types';
import {byId} from './dom';
import type {Engine} from './engine';
import {modifiersOf} from './pointer';

/** In the order of frontend/app/input.h, from 1. */
const WORLD_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', ' '];
const LEFT_TO_THE_BROWSER = ['Ctrl+N', 'Ctrl+R', 'Ctrl+F'];

export function shortcutsOf({keys}: {keys: string}): string[] {
    return keys.split(' or ').filter((key) => key && !LEFT_TO_THE_BROWSER.includes(key));
}

function nameOf(event: KeyboardEvent): string {
    const digit = /^Digit(\d)$/.exec(event.code)?.[1];
    const key = event.key === ' ' ? 'Space' : event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const shifted = event.shiftKey && (digit || /^\p{L}/u.test(key)) && !'/?<>+='.includes(key);
    return `${event.ctrlKey || event.metaKey ? 'Ctrl+' : ''}${event.altKey ? 'Alt+' : ''}` +
        (shifted ? `Shift+${digit ?? key}` : key);
}

export function takeKeys(engine: Engine, run: (action: Action) => void): void {
    const stage = byId('stage');
    const isWorlds = (event: Event): boolean => event.target === stage || event.target === document.body;

    addEventListener('keydown', (event) => {
        const target = event.target as HTMLElement, name = nameOf(event), key = WORLD_KEYS.indexOf(event.key) + 1;
        if (target.isContentEditable || target.matches('select, [type=search], [type=number], [type=text]')) return;
        if (key && !isWorlds(event)) return;
        const action = engine.actions.find((each) => each.name && shortcutsOf(each).includes(name));
        const tool = engine.offer?.tools.find((each) => each.keys === name);
        const material = /^[1-9]$/.test(name) && engine.state?.recent[Number(name) - 1];
        if (key) {
            byId('hint').hidden = true;
            void engine.call('order', 'key', key, true, event.repeat, modifiersOf(event)).then((used) => {
                if (!used && action && !event.repeat) run(action);
            });
        } else if (name === 'Escape') return engine.order('escape');
        else if (action && (action.repeats || !event.repeat)) run(action);
        else if (tool) engine.order('choose_tool', tool.name);
        else if (material) engine.order('choose_material', material);
        else return;
        event.preventDefault();
    });
    addEventListener('keyup', (event) => {
        const key = WORLD_KEYS.indexOf(event.key) + 1;
        if (!key) return;
        engine.order('key', key, false, false, modifiersOf(event));
        if (isWorlds(event)) engine.emit('edit', undefined);
    });
}
