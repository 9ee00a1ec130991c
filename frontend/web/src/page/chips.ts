// Buttons for materials and tools, each pressed while it is the one in hand.
import type {Material, Tool} from '../worker/types';
import {byId, clip, cssColor, element, label, whenChanged} from './dom';
import type {Engine} from './engine';
import {button, icon} from './icons';

export function materialChip(engine: Engine, {name, about, color}: Material): HTMLButtonElement {
    const chip = element('button', {type: 'button', className: 'chip', title: clip(about),
                                    ariaPressed: `${name === engine.state?.material}`,
                                    onclick: () => engine.order('choose_material', name)},
                         element('i'), label(name));
    chip.dataset.material = name;
    chip.style.setProperty('--color', cssColor(color));
    return chip;
}

export function toolButton(engine: Engine, tool: Tool): HTMLButtonElement {
    const made = button(icon(tool.name, tool.icon), label(tool.name), () => engine.order('choose_tool', tool.name));
    made.title = clip(tool.keys ? `${tool.help} (${tool.keys})` : tool.help);
    made.ariaPressed = `${tool.name === engine.state?.tool}`;
    made.dataset.tool = tool.name;
    return made;
}

export function revealChosen(strip: 'tools' | 'recent'): void {
    byId(strip).querySelector('[aria-pressed=true]')?.scrollIntoView({block: 'nearest', inline: 'nearest'});
}

export function followChoices(engine: Engine): void {
    for (const kind of ['material', 'tool'] as const) {
        const mark = whenChanged((chosen: string) => {
            for (const each of document.querySelectorAll<HTMLElement>(`[data-${kind}]`))
                each.ariaPressed = `${each.dataset[kind] === chosen}`;
            revealChosen(kind === 'tool' ? 'tools' : 'recent');
        });
        engine.on('frame', ({state}) => mark(state[kind]));
    }
}
