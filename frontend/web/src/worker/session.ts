// The page's world: frontend/app, driven through api.h. The page calls these methods by message.
import type {Argument, Binary} from '../engine/binary';
import type {Scene} from '../engine/silt';
import {AS_IT_IS, cameraSize, fitOf, historyBytes} from './sizes';
import {
    PACK_FILES, type Action, type Area, type Frame, type GuidedScene, type Material, type Offer, type Pack,
    type Parameter, type Source, type State, type Tool,
} from './types';

const PACK_PATH = `/pack/${PACK_FILES.yaml}`;
/** A larger picture is thinned, so that no world can keep the page's own thread busy. */
const MOST_PIXELS = 1200 * 1200;
const MOST_ROWS = 100;

/** The functions of api.h that take only numbers and strings, and give at most a flag. */
export type Order = 'pointer' | 'wheel' | 'pinch' | 'end_pinch' | 'key' | 'escape' | 'do' | 'seek' |
    'choose_tool' | 'choose_material' | 'set_brush' | 'set_option' | 'set_parameter' | 'edited' |
    'restore_preferences';

function seconds(): number {
    return performance.now() / 1000;
}

export class Session {
    private readonly app: number;
    private area: Area = {width: 320, height: 180, density: 1, isPhone: false};
    private pack: Pack | null = null;
    /** What the picture's size was chosen for. */
    private onGpu = false;

    constructor(private readonly binary: Binary) {
        this.app = binary.call('silt_web_new_app');
    }

    private get world(): number {
        return this.binary.call('silt_app_world', this.app);
    }

    private ask<Value>(name: string, ...values: Argument[]): Value {
        if (!this.world) throw new Error('No world is open yet');
        return this.binary.json(`silt_app_${name}`, this.app, ...values);
    }

    private writePack(pack: Pack | null): void {
        this.binary.write(PACK_PATH, pack?.yaml ?? '');
        this.binary.write(`/pack/${PACK_FILES.lua}`, pack?.lua ?? '');
    }

    private settle(): void {
        this.binary.call('silt_app_limit_history', this.app, historyBytes(this.area));
        this.resize(this.area);
    }

    /** Until a world is open, only preferences are taken. */
    order(name: Order, ...values: Argument[]): boolean {
        if (!this.world && name !== 'restore_preferences') return false;
        return this.binary.call(`silt_app_${name}`, this.app, ...values) !== 0;
    }

    furniture(): {actions: Action[]; icons: Record<string, string>} {
        return {actions: this.binary.json('silt_app_actions'), icons: this.binary.json('silt_app_icons')};
    }

    resize(area: Area): void {
        this.area = area;
        if (!this.world) return;
        this.binary.call('silt_app_resize', this.app, area.width, area.height, area.density);
        if (this.ask<GuidedScene>('scene').view !== 'volume') return;
        const [width, height] = cameraSize(area, this.onGpu);
        this.order('set_parameter', 'camera.width', width, true);
        this.order('set_parameter', 'camera.height', height, true);
    }

    scenes(): Scene[] {
        const world = this.world || this.binary.call('silt_web_open', '{}');
        const scenes = this.binary.json<Scene[]>('silt_web_scenes', world).slice(1);
        if (!this.world) this.binary.call('silt_close', world);
        return scenes;
    }

    /** Gives what went wrong, or '' if it opened. `room` is what the world will have. */
    open(source: Source, pack: Pack | null, room: Area, paused = false): string {
        const {binary} = this;
        const path = 'scene' in source ? source.scene : `/opened/world.${'save' in source ? 'silt' : 'yaml'}`;
        let fit = AS_IT_IS;
        if ('scene' in source)
            fit = fitOf(path, room, () => this.scenes().find((scene) => scene.name === path),
                        () => binary.call('silt_has_gpu') !== 0);
        else binary.write(path, 'save' in source ? source.save : source.yaml);
        if ('beside' in source)
            for (const [name, text] of Object.entries(source.beside)) binary.write(`/opened/${name}`, text);
        this.writePack(pack);
        binary.takeDiagnostics();
        if (!binary.call('silt_app_open_sized', this.app, path, pack && PACK_PATH, ...fit.size,
                         JSON.stringify(fit.settings))) {
            this.writePack(this.pack);
            binary.call('silt_app_dismiss', this.app);
            return binary.takeDiagnostics().replace(/\n[^\n]*$/, '');
        }
        this.pack = pack;
        this.settle();
        const pause = this.furniture().actions.find(({name}) => name === 'pause');
        if (pause && this.ask<State>('state').paused !== paused) this.order('do', pause.action);
        return '';
    }

    /** Reloads with this pack. If that fails, the world runs on under the last one that loaded. */
    loadPack(pack: Pack): {loaded: boolean; diagnostics: string} {
        const {binary} = this;
        this.writePack(pack);
        binary.takeDiagnostics();
        const loaded = 0 !== (this.pack ? binary.call('silt_app_reload', this.app)
            : binary.call('silt_app_add_pack', this.app, PACK_PATH));
        if (loaded) this.pack = pack;
        this.writePack(this.pack);
        binary.call('silt_app_dismiss', this.app);
        this.settle();
        return {loaded, diagnostics: binary.takeDiagnostics()};
    }

    dismiss(): void {
        this.binary.call('silt_app_dismiss', this.app);
    }

    frame(): Frame | null {
        const {binary, app} = this;
        if (!this.world) return null;
        binary.call('silt_app_begin_frame', app, seconds());
        while (binary.call('silt_app_tick_if_due', app, seconds())) continue;
        if (this.onGpu !== (binary.call('silt_web_is_on_gpu', this.world) !== 0)) {
            this.onGpu = !this.onGpu;
            this.resize(this.area);
        }
        const state = {...this.ask<State>('state'), ...this.ask<Partial<State>>('overlay')};
        state.marks = state.marks.slice(-MOST_ROWS);
        state.quest?.goals.splice(MOST_ROWS);
        const [width, height] = state.picture, step = Math.ceil(Math.sqrt(width * height / MOST_PIXELS));
        const pixels = state.stale ? binary.call('silt_app_pixels', app) : 0;
        return {
            state,
            picture: pixels ? binary.picture(pixels, width, height, step) : null,
            autosaveIsDue: binary.call('silt_app_autosave_is_due', app) !== 0,
        };
    }

    offer(): Offer {
        const scene = this.ask<GuidedScene>('scene');
        scene.steps.splice(MOST_ROWS);
        for (const step of scene.steps)
            for (const names of [step.parameters, step.tools, step.materials]) names.splice(10);
        const takesHands = this.binary.call('silt_web_takes_hands', this.world) !== 0;
        return {scene, tools: this.tools(), materials: this.materials(''), takesHands};
    }

    tools(): Tool[] {
        return this.ask<Tool[]>('tools').slice(0, MOST_ROWS);
    }

    materials(search: string): Material[] {
        return this.ask('materials', search);
    }

    parameters(): Parameter[] {
        return this.ask('parameters');
    }

    preferences(): string {
        return this.binary.text('silt_app_preferences', this.app);
    }

    summary(): string {
        return this.binary.text('silt_web_summary', this.world);
    }

    schema(): string {
        return this.binary.text('silt_web_schema', this.world);
    }

    hands(line: string): void {
        this.binary.call('silt_web_hands', this.app, line);
    }

    private exported(name: string): Uint8Array<ArrayBuffer> {
        this.binary.takeDiagnostics();
        const bytes = this.binary.fileFrom(name, this.world);
        if (!bytes) throw new Error(this.binary.takeDiagnostics());
        return bytes;
    }

    /** The save, and the pack that it needs. */
    snapshot(): {save: Uint8Array<ArrayBuffer>; pack: Pack | null} {
        return {save: this.exported('silt_save'), pack: this.pack};
    }

    preset(): Uint8Array<ArrayBuffer> {
        return this.exported('silt_export_preset');
    }

    importPreset(json: Uint8Array): boolean {
        this.binary.write('/opened/preset.json', json);
        return this.binary.call('silt_app_import_preset', this.app, '/opened/preset.json') !== 0;
    }

    heapBytes(): number {
        return this.binary.heapBytes;
    }
}
