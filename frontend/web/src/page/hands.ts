// Hand control for the volume: the page of scripts/hands, in a frame that is made on a click.
import {element} from './dom';
import type {Engine} from './engine';
import {button} from './icons';

export function handsSection(engine: Engine): HTMLElement {
    let frame: HTMLIFrameElement | undefined;
    const start = button('view', 'Stir with your hands', () => {
        frame = element('iframe', {src: 'hands/index.html', allow: 'camera', title: 'Hand tracking'});
        section.replaceChildren(frame);
    });
    const section = element('div', {className: 'hands', hidden: true}, start);
    addEventListener('message', ({source, origin, data}: MessageEvent<unknown>) => {
        if (source === frame?.contentWindow && origin === location.origin && typeof data === 'string')
            void engine.call('hands', data);
    });
    // Removing the frame lets the camera go.
    engine.on('offer', ({takesHands}) => {
        section.hidden = !takesHands;
        if (!takesHands) section.replaceChildren(start);
    });
    return section;
}
