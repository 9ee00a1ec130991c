// The engine's line drawings as SVG, and buttons that wear them.
import {element, svg} from './dom';

const ARC_STEP_DEGREES = 15, MOST_DEGREES = 720, LONGEST_DRAWING = 2000;
const drawings = new Map<string, string>();

export function learnIcons(icons: Record<string, string>): void {
    for (const [name, drawing] of Object.entries(icons)) drawings.set(name, drawing);
}

function arc([x, y, radius, from, to]: number[]): number[] {
    const steps = Math.ceil(Math.min(Math.abs(to - from), MOST_DEGREES) / ARC_STEP_DEGREES) || 1;
    return Array.from({length: steps + 1}, (_, step) => (from + (to - from) * step / steps) * Math.PI / 180)
        .flatMap((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
}

/** The language is that of a tool's `icon` in silt/types.h. */
function shapes(drawing: string): SVGElement[] {
    const made: SVGElement[] = [];
    let points: number[] = [];
    const finish = (verb: string): void => {
        const fill = verb === 'F' ? 'currentColor' : 'none';
        if (points.length) made.push(svg('FZ'.includes(verb) ? 'polygon' : 'polyline', {points: points.join(), fill}));
        points = [];
    };
    for (const [, verb, rest] of drawing.slice(0, LONGEST_DRAWING).matchAll(/([A-Z])([^A-Z]*)/g)) {
        const numbers = (rest.match(/-?\d*\.?\d+/g) ?? []).map(Number), [cx = 0, cy = 0, r = 0] = numbers;
        if (verb !== 'A' && verb !== 'L') finish(verb);
        if (verb === 'O') made.push(svg('circle', {cx, cy, r}));
        else if (verb === 'D') made.push(svg('circle', {cx, cy, r, fill: 'currentColor', stroke: 'none'}));
        else points.push(...verb === 'A' && numbers.length >= 5 ? [...arc(numbers), ...numbers.slice(5)] : numbers);
    }
    finish('M');
    return made;
}

export function icon(name: string, drawing = ''): SVGElement {
    const made = svg('svg', {viewBox: '0 0 24 24', class: 'icon', 'aria-hidden': 'true'});
    made.append(...shapes(drawing || drawings.get(name) || 'O12 12 7 D12 12 2'));
    return made;
}

export function button(picture: string | SVGElement, text: string, press: () => unknown,
                       className = ''): HTMLButtonElement {
    return element('button', {type: 'button', className, title: text, onclick: () => void press()},
                   typeof picture === 'string' ? icon(picture) : picture, element('span', {}, text));
}
