// The Materials panel: the whole palette by category, or what a search finds.
import type {Material} from '../worker/types';
import {materialChip} from './chips';
import {element, label, setText} from './dom';
import type {Engine} from './engine';
import type {Panel, Panels} from './panels';

export function palettePanel(engine: Engine, panels: Panels): Panel {
    const search = element('input', {type: 'search', id: 'search', placeholder: 'Find a material',
                                     ariaLabel: 'Find a material', autocomplete: 'off'});
    const list = element('div', {className: 'scroll'}), about = element('p', {className: 'about'});
    const grid = (materials: Material[]): HTMLElement =>
        element('div', {className: 'chips'}, ...materials.map((material) => materialChip(engine, material)));

    async function show(): Promise<void> {
        const words = search.value.trim(), materials = await engine.call('materials', words);
        const categories = new Map<string, Material[]>();
        for (const material of materials) {
            if (!categories.has(material.category)) categories.set(material.category, []);
            categories.get(material.category)?.push(material);
        }
        if (!materials.length) list.replaceChildren(element('p', {}, 'There is no such material here.'));
        else if (words) list.replaceChildren(grid(materials));
        else list.replaceChildren(...[...categories].flatMap(([name, members]) =>
            [element('h2', {}, label(name)), grid(members)]));
    }

    search.oninput = show;
    search.onkeydown = (event) => {
        if (event.key === 'Enter') void show().then(() => list.querySelector('button')?.click());
    };
    list.onclick = (event) => {
        if ((event.target as Element).closest('button')) panels.putAway();
    };
    let described = '';
    engine.on('frame', ({state}) => {
        if (state.material === described) return;
        const material = engine.offer?.materials.find(({name}) => name === state.material);
        setText(about, material ? `${label(material.name)}: ${material.about}` : '');
        described = material?.name ?? '';
    });
    return {name: 'Materials', icon: 'materials', show, body: element('div', {className: 'column'}, search, list, about)};
}
