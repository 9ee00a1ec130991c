// The world on the screen: its picture, the marks over it, and a quest's goals.
import type {Area, Mark, Quest} from '../worker/types';
import {byId, clip, element, label, paint, setText, svg, whenChanged} from './dom';
import type {Engine} from './engine';

const BACKDROP_MS = 500, PHONE_POINTS = 600, CROSSHAIR_ARM = 9;

export function areaOf(box: {width: number; height: number} = byId('stage').getBoundingClientRect()): Area {
    const isPhone = Math.min(screen.width, screen.height) < PHONE_POINTS;
    return {width: Math.max(box.width, 1), height: Math.max(box.height, 1), density: devicePixelRatio, isPhone};
}

/** Whether a wide world has only a strip of an upright phone. */
export function isLetterboxed({state}: Engine): boolean {
    const {height, isPhone} = areaOf();
    return isPhone && state !== null && state.place[3] < height / 2;
}

function outline({shape, at}: Mark): string {
    const [x, y, a, b, radius] = at;
    if (shape === 'box') return `M${x} ${y}h${a}v${b}h${-a}z`;
    if (shape === 'circle') return `M${x - a} ${y}a${a} ${a} 0 1 0 ${2 * a} 0a${a} ${a} 0 1 0 ${-2 * a} 0`;
    if (shape === 'crosshair')
        return [1, -1].map((way) =>
            `M${x + way * a} ${y}h${way * CROSSHAIR_ARM}M${x} ${y + way * a}v${way * CROSSHAIR_ARM}`).join('');
    const share = radius / (Math.hypot(a - x, b - y) || 1), dx = (y - b) * share, dy = (a - x) * share;
    return `M${x + dx} ${y + dy}L${a + dx} ${b + dy}M${x - dx} ${y - dy}L${a - dx} ${b - dy}`;
}

function showMarks(marks: Mark[]): void {
    const d = marks.map(outline).join('');
    const labels = marks.filter((mark) => mark.label).map(({at: [x, y], label: text}) =>
        Object.assign(svg('text', {x: x + 4, y: y + 13}), {textContent: clip(text)}));
    byId('marks').replaceChildren(svg('path', {d, class: 'edge'}), svg('path', {d}), ...labels);
}

function showQuest(quest: Quest | null): void {
    const bar = byId('quest');
    bar.hidden = !quest;
    if (!quest) return;
    const holding = quest.held > 0 && !quest.met ? [{about: 'Keep it so', figure: '', progress: quest.held}] : [];
    bar.classList.toggle('met', quest.met);
    bar.replaceChildren(
        element('p', {}, element('strong', {}, quest.met ? 'Complete ' : 'Quest '), quest.task),
        ...[...quest.goals, ...holding].map(({about, figure, progress}) => element('label', {},
            element('span', {}, about), element('small', {}, figure), element('progress', {value: progress ?? 0}))));
}

export function showStage(engine: Engine): void {
    const canvas = byId<HTMLCanvasElement>('picture'), backdrop = byId<HTMLCanvasElement>('backdrop');
    const marks = whenChanged(showMarks), quest = whenChanged(showQuest);
    const place = whenChanged(([x, y, width, height]: number[]) => Object.assign(canvas.style,
        {left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`}));
    let backdropDue = 0;
    new ResizeObserver(() => void engine.call('resize', areaOf())).observe(byId('stage'));
    engine.on('offer', ({scene}) => {
        backdropDue = 0;
        if (scene.view === 'volume' || scene.is_quest) byId('hint').hidden = true;
    });
    engine.on('frame', ({state, picture}) => {
        if (picture) paint(canvas, picture);
        if (picture && performance.now() >= backdropDue) {
            backdrop.getContext('2d')?.drawImage(canvas, 0, 0, backdrop.width, backdrop.height);
            backdropDue = performance.now() + BACKDROP_MS;
        }
        canvas.classList.toggle('smooth', state.smooth || state.place[2] * devicePixelRatio < state.picture[0]);
        place(state.place);
        marks(state.marks);
        quest(state.quest ?? null);
        setText(byId('cell'), [state.field && `Viewing ${label(state.field)}`, state.cell].filter(Boolean).join(' · '));
        document.body.classList.remove('loading');
    });
}
