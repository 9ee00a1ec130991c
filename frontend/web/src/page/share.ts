// The Share panel: links, and files.
import {download, element, setText} from './dom';
import type {Engine} from './engine';
import type {Files} from './files';
import {button} from './icons';
import {encode, linkTo, LONGEST_LINK, type Shared} from './link';
import type {Panel} from './panels';
import type {Work} from './work';

export function sharePanel(engine: Engine, work: Work, files: Files): Panel {
    const link = element('input', {type: 'text', readOnly: true, hidden: true, ariaLabel: 'The link'});
    const outcome = element('p', {role: 'status'});
    // Cancelling the system's sheet counts as a failure.
    const send = button('share', 'Send…', () => navigator.share({url: link.value}).catch(() => undefined));
    link.onfocus = () => link.select();

    async function share(shared: Shared): Promise<void> {
        const address = await linkTo(shared);
        link.hidden = address.length > LONGEST_LINK;
        send.hidden = link.hidden || !('share' in navigator);
        if (link.hidden) {
            download(`${work.title}.siltshare`, await encode(shared));
            setText(outcome, 'That is too large for a link, so it is a file. Whoever gets it can open it here.');
            return;
        }
        link.value = address;
        try {
            await navigator.clipboard.writeText(address);
            setText(outcome, 'The link is copied. All of it is in the address, and nothing was uploaded.');
        } catch {
            setText(outcome, 'Copy this link. All of it is in the address, and nothing was uploaded.');
        }
    }

    async function shareWorld(): Promise<void> {
        const {save, pack} = await engine.call('snapshot');
        await share({source: {save}, pack});
    }

    async function shareScene(): Promise<void> {
        const known = (await engine.call('scenes')).find(({name}) => name === engine.offer?.scene.name);
        await share({source: {scene: known?.name ?? 'blank'}, pack: work.pack});
    }

    const body = element('div', {className: 'scroll'},
        element('h2', {}, 'Send to a friend'),
        element('div', {className: 'buttons whole'},
            button('share', 'This world, as it is now', shareWorld, 'main'),
            button('materials', 'This scene, with your materials', shareScene)),
        outcome, element('div', {className: 'strip'}, link, send),
        element('h2', {}, 'Files'),
        element('div', {className: 'buttons'},
            button('save', 'Save', () => files.save()), button('folder', 'Open…', () => files.pick()),
            button('picture', 'Picture', () => files.picture()), button('rules', 'Preset', () => files.preset())),
        element('p', {className: 'help'}, 'Your work is also kept in this browser, under Scenes.'));
    return {name: 'Share', icon: 'share', body, show() {
        link.hidden = send.hidden = true;
        setText(outcome, '');
    }};
}
