// The switch, list, colour well or slider that suits a parameter or a tool's option.
import type {Control, Parameter} from '../worker/types';
import {clip, cssColor, element} from './dom';
import type {Engine} from './engine';

const SLIDER_STEPS = 200;

/** `continues` is true for all but the first value of a drag. */
type Change = (value: number, continues: boolean) => void;

function slider(control: Control, text: string, change: Change): Node[] {
    const {min, max, power} = control, whole = control.type === 'integer';
    const range = element('input', {type: 'range', max: `${SLIDER_STEPS}`, ariaLabel: text});
    const number = element('input', {type: 'number', min: `${min}`, max: `${max}`, step: whole ? '1' : 'any',
                                     required: true, ariaLabel: `${text}, as a number`});
    let dragging = false;
    const show = (value: number): void => {
        range.ariaValueText = number.value = `${whole ? Math.round(value) : Number(value.toPrecision(4))}`;
    };
    const place = (value: number): void => {
        range.valueAsNumber = SLIDER_STEPS * (Math.max(value - min, 0) / (max - min || 1)) ** (1 / power);
    };
    range.oninput = () => {
        const exact = min + (max - min) * (range.valueAsNumber / SLIDER_STEPS) ** power;
        const value = Math.min(Math.max(whole ? Math.round(exact) : Number(exact.toPrecision(3)), min), max);
        show(value);
        change(value, dragging);
        dragging = true;
    };
    range.onchange = () => dragging = false;
    number.onchange = () => {
        if (!number.reportValidity()) return;
        place(number.valueAsNumber);
        range.ariaValueText = number.value;
        change(number.valueAsNumber, false);
    };
    show(control.value);
    place(control.value);
    return [range, number];
}

function inputs(control: Control, text: string, change: Change): Node[] {
    if (control.type === 'flag') {
        const box = element('input', {type: 'checkbox', checked: control.value !== 0});
        box.onchange = () => change(Number(box.checked), false);
        return [box];
    }
    if (control.type === 'choice') {
        const list = element('select', {}, ...(control.choices ?? []).map((choice) => element('option', {}, choice)));
        list.selectedIndex = control.value;
        list.onchange = () => change(list.selectedIndex, false);
        return [list];
    }
    if (control.type !== 'color') return slider(control, text, change);
    const well = element('input', {type: 'color', value: cssColor(control.value)});
    well.onchange = () => change(parseInt(well.value.slice(1), 16), false);
    return [well];
}

export function controlFor(control: Control, text: string, change: Change): HTMLElement {
    return element('label', {className: `control ${control.type}`, title: clip(control.help)},
        element('span', {}, text, control.unit && element('small', {}, ` ${control.unit}`)),
        ...inputs(control, text, change));
}

export function parameterControl(engine: Engine, parameter: Parameter): HTMLElement {
    const made = controlFor(parameter, parameter.label, (value, continues) => {
        engine.order('set_parameter', parameter.name, value, continues);
        engine.emit('edit', undefined);
        // A plugin's switch brings or takes its tools.
        if (parameter.type === 'flag') void engine.call('tools').then((tools) => engine.emit('tools', tools));
    });
    made.dataset.parameter = parameter.name;
    return made;
}
