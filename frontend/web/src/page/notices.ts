// Passing messages, and problems that stay until they are dismissed.
import {byId, element, setText, whenChanged} from './dom';
import type {Engine} from './engine';
import {button} from './icons';

const MESSAGE_MS = 2000, MS_A_LETTER = 40;
let timer = 0;

export function say(text: string): void {
    setText(byId('message'), text);
    clearTimeout(timer);
    timer = window.setTimeout(() => setText(byId('message'), ''), MESSAGE_MS + MS_A_LETTER * text.length);
}

export function withdraw(id: string): void {
    document.getElementById(`problem-${id}`)?.remove();
}

/** Replaces any problem of the same id. */
export function warn(id: string, title: string, text: string, answer = 'Dismiss', act?: () => unknown): void {
    withdraw(id);
    byId('problems').append(element('div', {id: `problem-${id}`, className: 'problem', role: 'alert'},
        element('strong', {}, title), element('pre', {tabIndex: 0}, text),
        button('close', answer, () => {
            withdraw(id);
            return act?.();
        })));
}

export function showNotices(engine: Engine): void {
    const message = whenChanged((text: string) => text && say(text));
    const problem = whenChanged(([title, text]: string[]) => {
        if (text) warn('world', title, text, 'Dismiss', () => engine.call('dismiss'));
        else withdraw('world');
    });
    engine.on('frame', ({state}) => {
        message(state.message);
        problem([state.problem_title, state.problem]);
    });
}
