// Gives the mouse, a pen and fingers to the world.
import {byId} from './dom';
import type {Engine} from './engine';

// The numbers of frontend/app/input.h.
const MOVE = 1, PRESS = 2, RELEASE = 3, SHIFT = 1, CTRL = 2, ALT = 4;
const PIXELS_A_NOTCH = 100, LINES_A_NOTCH = 3, PINCH_PIXELS = 100;

export function modifiersOf(event: MouseEvent | KeyboardEvent): number {
    return (event.shiftKey ? SHIFT : 0) | (event.ctrlKey || event.metaKey ? CTRL : 0) | (event.altKey ? ALT : 0);
}

export function takePointer(engine: Engine): void {
    const stage = byId('stage'), fingers = new Map<number, [number, number]>();
    let spread = 0, pinched = false;

    const placeOf = (event: MouseEvent): [number, number] => {
        const {left, top} = stage.getBoundingClientRect();
        return [event.clientX - left, event.clientY - top];
    };
    const send = (kind: number, event: PointerEvent, place = placeOf(event)): void => engine.order(
        'pointer', kind, ...place, Math.max(event.button, 0) + 1, modifiersOf(event), event.pointerType === 'touch');
    const pinch = (): void => {
        const [[x0, y0], [x1, y1]] = fingers.values(), now = Math.max(Math.hypot(x1 - x0, y1 - y0), 1);
        engine.order('pinch', (x0 + x1) / 2, (y0 + y1) / 2, spread ? now / spread : 1);
        spread = now;
        pinched = true;
    };

    stage.onpointerdown = (event) => {
        stage.setPointerCapture(event.pointerId);
        if (event.pointerType === 'touch') fingers.set(event.pointerId, placeOf(event));
        spread = 0;
        if (fingers.size > 1) {
            pinch();
            return;
        }
        send(MOVE, event);
        send(PRESS, event);
        byId('hint').hidden = true;
    };
    stage.onpointermove = (event) => {
        if (fingers.has(event.pointerId)) fingers.set(event.pointerId, placeOf(event));
        if (fingers.size > 1) pinch();
        else if (!pinched) send(MOVE, event);
    };
    // The finger that outlasts a pinch draws nothing.
    stage.onpointerup = stage.onpointercancel = (event) => {
        fingers.delete(event.pointerId);
        spread = 0;
        if (pinched) engine.order('end_pinch');
        if (fingers.size) return;
        pinched = false;
        send(RELEASE, event);
        engine.emit('edit', undefined);
    };
    stage.onpointerleave = (event) => {
        if (event.pointerType !== 'touch') send(MOVE, event, [-1, -1]);
    };
    stage.oncontextmenu = (event) => event.preventDefault();
    stage.addEventListener('wheel', (event) => {
        event.preventDefault();
        const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_A_NOTCH : LINES_A_NOTCH;
        // A touchpad's pinch comes as a wheel with Ctrl, in far smaller steps.
        if (event.ctrlKey && Math.abs(event.deltaY) < notch / 2) {
            engine.order('pinch', ...placeOf(event), Math.exp(-event.deltaY / PINCH_PIXELS));
            engine.order('end_pinch');
        } else {
            engine.order('wheel', ...placeOf(event), -event.deltaY / notch, modifiersOf(event));
        }
    }, {passive: false});
}
