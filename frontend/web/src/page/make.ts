// The Make panel. The editor is large, so it is fetched when the panel first opens.
import {element} from './dom';
import type {Engine} from './engine';
import type {Panel} from './panels';
import type {Work} from './work';

export function makePanel(engine: Engine, work: Work): Panel {
    const body = element('div', {className: 'column editor'});
    let editor: Promise<{show(): void}> | undefined;
    return {name: 'Make', icon: 'code', body, async show() {
        editor ??= import('../editor/editor').then(({Editor}) => new Editor(body, engine, work));
        (await editor).show();
    }};
}
