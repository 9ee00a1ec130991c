// The Rules panel: every parameter that suits the view, under its owner.
import {parameterControl} from './controls';
import {element, label} from './dom';
import type {Engine} from './engine';
import type {Panel} from './panels';

export function rulesPanel(engine: Engine): Panel {
    const body = element('div', {className: 'scroll'}), unfolded = new Set<string>();

    async function show(): Promise<void> {
        const groups = new Map<string, HTMLElement>();
        for (const parameter of await engine.call('parameters')) {
            const owner = parameter.name.includes('.') ? parameter.name.split('.')[0] : 'time';
            const group = groups.get(owner) ??
                element('details', {open: unfolded.has(owner)}, element('summary', {}, label(owner)));
            group.ontoggle = () => group.hasAttribute('open') ? unfolded.add(owner) : unfolded.delete(owner);
            group.append(parameterControl(engine, parameter), element('p', {className: 'help'}, parameter.help));
            groups.set(owner, group);
        }
        body.replaceChildren(...[...groups].sort(([a], [b]) => a.localeCompare(b)).map(([, group]) => group));
    }

    return {name: 'Rules', icon: 'rules', body, show, showsParameters: true};
}
